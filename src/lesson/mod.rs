//! What is taught: the examples, the lesson's script, the drills, the quiz and the mistakes that it recognises.

mod drill;
mod examples;
mod facts;
mod mistake;
mod quiz;
mod script;
#[cfg(test)]
mod tests;

pub use drill::{Drill, DrillGame, DrillStage};
pub use examples::Example;
pub use facts::Facts;
pub use mistake::{Answer, Mistake};
pub use quiz::{Feedback, Question, Quiz};
pub use script::{BoardTab, Chapter, Choice, Panel, Scene, Screen, TableTab, chapters, screens};
