//! What is taught: the examples, the lesson's script, the quiz and the mistakes that it recognises.

mod examples;
mod facts;
mod mistake;
mod quiz;
mod script;
#[cfg(test)]
mod tests;

pub use examples::Example;
pub use facts::Facts;
pub use mistake::{Answer, Mistake};
pub use quiz::{Feedback, Question, Quiz};
pub use script::{BoardTab, Choice, Drill, Panel, Scene, Screen, TableTab, chapters, screens};
