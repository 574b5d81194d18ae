//! The solution as code.

mod choice;
mod names;
#[cfg(test)]
mod run_tests;
mod template;
#[cfg(test)]
mod tests;

pub use choice::{Code, Form, LeetCode, ListingChoice};
use names::Names;
use template::Template;

use super::Locale;
use crate::{
    game::{End, Interval},
    solve::{Cell, Order},
};

/// What a line does, for colouring it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Plain,
    Comment,
    Loop,
    /// Gives a single pile its value.
    Base,
    /// Works out the lead after taking this end.
    Option(End),
    /// Keeps the better option or, in a recursion, returns it.
    Store,
    /// Answers for the whole row.
    Return,
}

impl Mark {
    /// Whether such a line gives `cell` its value, or returns it as the answer for `count` piles.
    pub fn is_lit_by(self, cell: Cell, count: usize) -> bool {
        match self {
            Self::Base => cell.is_base(),
            Self::Option(end) => !cell.is_base() && cell.is_best(end),
            Self::Store => !cell.is_base(),
            Self::Return => cell.interval.length() == count,
            Self::Plain | Self::Comment | Self::Loop => false,
        }
    }
}

pub struct Line {
    pub text: String,
    pub mark: Mark,
}

pub struct Listing {
    pub lines: Vec<Line>,
    names: Names,
    /// The order of its loops, if it has any.
    loops: Option<Order>,
}

impl Listing {
    pub fn new(locale: Locale, choice: ListingChoice, order: Order) -> Self {
        let names = Names::new(locale.notation, choice, order);
        let lines = Template { locale, code: choice.code, form: choice.form, names: &names }.lines();
        let loops = match choice.form {
            Form::Recursion | Form::Memo => None,
            Form::Table => Some(order),
            Form::RollingRow => Some(Order::LeftDescending),
        };
        Self { lines, names, loops }
    }

    /// In the locale's notation, without comments, and returning the margin.
    pub fn pseudocode(locale: Locale, form: Form, order: Order) -> Self {
        Self::new(locale, ListingChoice { code: Code::Pseudo, form, ..ListingChoice::default() }, order)
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }

    /// Whether a table filled in `order` is one that this code could have made.
    pub fn could_fill(&self, order: Order) -> bool {
        self.loops.map_or(order.is_sound(), |loops| loops == order)
    }

    /// The loop variables, outermost first, or else the call's arguments, while the code works on `interval`.
    pub fn variables(&self, interval: Interval) -> Vec<(&'static str, usize)> {
        let notation = self.names.notation;
        let variable = |end| (notation.variable(end), notation.index(interval.position(end)));
        let left = variable(End::Left);
        let right = variable(End::Right);
        match self.loops {
            None => vec![left, right],
            Some(_) if interval.length() == 1 => vec![variable(self.base_end())],
            Some(Order::ByLength) => vec![(self.names.length, interval.length()), left, right],
            Some(Order::LeftDescending | Order::LeftAscending) => vec![left, right],
            Some(Order::RightAscending) => vec![right, left],
        }
    }

    /// The pile that the base case reads, as the code writes it.
    pub fn base_pile(&self) -> String {
        format!("{}[{}]", self.names.row, self.names.notation.variable(self.base_end()))
    }

    fn base_end(&self) -> End {
        if self.loops == Some(Order::RightAscending) { End::Right } else { End::Left }
    }
}
