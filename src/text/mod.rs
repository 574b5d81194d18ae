//! Every sentence that a user reads. The words are in `assets/locales`; the code here picks them.

mod arg;
mod errors;
pub mod explain;
pub mod keys;
mod labels;
mod lang;
mod listing;
mod numbers;
mod reading;
#[cfg(test)]
mod tests;

pub use arg::Arg;
pub use errors::Describe;
pub(crate) use keys::{family, say, uses_keys};
pub use labels::{About, Label};
pub use lang::Lang;
pub use listing::{Code, Listing, Mark};
pub use numbers::{cell_name, grouped, number, operand, row_excerpt, signed};
