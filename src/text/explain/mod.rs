//! The reasons behind cells, moves and mistakes, in the learner's own numbers.

mod cells;
mod games;
mod lesson;
mod parity;
mod strategies;

pub use cells::{
    best_opening, call, cell, misread_cell, mistake, quiz_nudge, quiz_question, tree_node, verdict, wrong_verdict,
};
pub use games::{deal, hint, hint_title, judgement, last_move, move_title, record, result, status};
pub use lesson::{choice, fact_label, grouped_number, headline, move_and_result, recipe_example, reply, sentence};
pub use parity::{drill, guarantee, parity_note, parity_sums, proof};
pub use strategies::{challenge, reason, search_outcome};
