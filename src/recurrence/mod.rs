//! A learner's own recurrence: its language, and its table. `docs/recurrences.md` describes the language.
//!
//! Text becomes tokens, then a tree of syntax, and then [`Expr`]s in which each name has its meaning.

mod error;
mod evaluate;
mod evaluation;
mod expr;
mod formula;
mod habits;
mod ink;
mod items;
mod parse;
mod range;
mod resolve;
mod statements;
mod syntax;
#[cfg(test)]
mod tests;
mod token;
mod value;
mod worked;

pub use error::{Cause, CellError, Expected, Fault, SyntaxError};
pub use evaluate::{Budget, Cell};
pub use evaluation::Evaluation;
use expr::{Case, Expr, Fold};
pub use formula::{Forms, Piece};
pub use habits::{Growth, Habits};
pub use ink::{Ink, inks};
pub use value::Value;
pub use worked::{Choices, Worked};

pub const MOST_ITEMS: usize = 200;
pub const MOST_CHARS: usize = 10_000;
pub const MOST_LEVELS: usize = 100;

/// Why the row counts from where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    /// Nothing says otherwise, so it counts from 1.
    Assumed,
    /// A line says that it counts from this.
    Said(i64),
    /// The answer reads `[0][n-1]`.
    ImpliedByAnswer,
}

#[derive(Debug)]
pub struct Recurrence {
    /// The learner's names.
    pub table: String,
    pub row: Option<String>,
    /// Of a cell's two indices.
    pub indices: [String; 2],
    pub counting: Counting,
    cases: Vec<Case>,
    answer: Option<Answer>,
}

#[derive(Debug)]
struct Answer {
    line: usize,
    value: Expr,
}

impl Recurrence {
    pub fn parse(text: &str) -> Result<Self, SyntaxError> {
        if let Some((past_limit, _)) = text.char_indices().nth(MOST_CHARS) {
            return Err(SyntaxError::new(text, past_limit..text.len(), Fault::TooLong));
        }
        let located = |(span, fault)| SyntaxError::new(text, span, fault);
        resolve::recurrence(parse::lines(&token::tokens(text)).map_err(located)?).map_err(located)
    }

    /// The index of the row's first item.
    pub fn first(&self) -> i64 {
        match self.counting {
            Counting::Assumed => 1,
            Counting::Said(first) => first,
            Counting::ImpliedByAnswer => 0,
        }
    }

    pub fn has_answer_line(&self) -> bool {
        self.answer.is_some()
    }

    /// The line of a case that comes after one for every cell, and the line of that one.
    pub fn shadowed_line(&self) -> Option<(usize, usize)> {
        let general = self.cases.iter().position(Case::is_general)?;
        Some((self.cases.get(general + 1)?.line, self.cases[general].line))
    }

    /// Whether a case takes the best over a loop.
    pub fn has_choices(&self) -> bool {
        let is_choice = |expr: &Expr| matches!(expr, Expr::Fold(Fold::Min | Fold::Max, terms) if terms.iter().any(|term| term.repeat.is_some()));
        self.cases.iter().any(|case| case.value.has(&is_choice))
    }

    /// The letters that it quotes.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.expressions().filter_map(|expr| if let Expr::Letter(letter) = expr { Some(*letter) } else { None })
    }

    /// The finite numbers that it names.
    pub fn constants(&self) -> impl Iterator<Item = i64> {
        self.expressions().filter_map(|expr| if let Expr::Constant(value) = expr { value.number() } else { None })
    }

    /// Those of its conditions and its values, each with all its parts.
    fn expressions(&self) -> impl Iterator<Item = &Expr> {
        let of_cases = self.cases.iter().flat_map(|case| case.guard.iter().chain([&case.value]));
        let mut waiting: Vec<_> = of_cases.chain(self.answer.iter().map(|answer| &answer.value)).collect();
        std::iter::from_fn(move || waiting.pop().inspect(|expr| waiting.extend(expr.parts())))
    }

    /// `dp[0][3]`.
    pub fn name_of(&self, cell: Cell) -> String {
        format!("{}[{}][{}]", self.table, Value::Number(cell.left), Value::Number(cell.right))
    }
}
