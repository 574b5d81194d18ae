//! The lesson's pictures. They are drawn in the stage's own units, and scaled to the window as a whole.

mod bars;
mod board;
mod equation;
mod items;
mod listing;
mod plan;
mod recipe;
mod recurrence;
mod rolling;
mod shapes;

pub use bars::draw as draw_bars;
pub use board::{BoardScene, RowScene};
pub use equation::{Quantity, Token, draw as draw_equation};
pub use items::ItemsScene;
pub use listing::draw as draw_listing;
pub use plan::{LEAST_TEXT, Plan, Strip};
pub use recipe::draw as draw_recipe;
pub use recurrence::{draw as draw_recurrence, draw_formula};
pub use rolling::draw as draw_rolling_row;
pub use shapes::draw as draw_shapes;

/// Of a letter in the face of one width, against its font size.
const MONO_WIDTH: f32 = 0.6;

/// About how wide `text` is, against its font size.
fn ems(text: &str) -> f32 {
    text.chars().map(|letter| if letter.is_ascii() { 0.55 } else { 1.0 }).sum()
}
