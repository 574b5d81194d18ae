//! A recurrence once its names have their meanings.

use super::{
    Value,
    syntax::{Logic, Unary},
    value::{Arithmetic, Comparison},
};

#[derive(Debug)]
pub struct Case {
    pub line: usize,
    pub head: [Index; 2],
    pub guard: Option<Expr>,
    pub value: Expr,
    /// An empty interval is 0, unless a case was written with it in mind.
    pub takes_empty: bool,
    /// The work of one try, apart from its loops.
    pub size: u64,
}

impl Case {
    /// Whether it applies to every cell that is not empty.
    pub fn is_general(&self) -> bool {
        self.guard.is_none() && matches!(self.head, [Index::Free(_), Index::Free(_)])
    }

    /// Whether it picks its cells by their indices, and reads no other.
    pub fn is_base(&self) -> bool {
        self.takes_empty && !self.value.has(&|part| matches!(part, Expr::Cell { .. }))
    }
}

/// One index of a head.
#[derive(Debug)]
pub enum Index {
    /// Any will do. The next variable is the index less this number.
    Free(i64),
    Equal(Expr),
}

#[derive(Debug)]
pub enum Expr {
    Constant(Value),
    Letter(char),
    /// `n`.
    Count,
    /// The head's come first, and then those of the loops from the outside in.
    Variable(usize),
    Item(Box<Expr>),
    /// `number` tells it from the other reads in its line, of which the first is 0.
    Cell {
        indices: Box<[Expr; 2]>,
        number: usize,
    },
    SumOfItems(Box<[Expr; 2]>),
    Abs(Box<Expr>),
    Prefix(Vec<Unary>, Box<Expr>),
    Arithmetic(Box<Expr>, Vec<(Arithmetic, Expr)>),
    Comparison(Box<Expr>, Vec<(Comparison, Expr)>),
    Logic(Logic, Vec<Expr>),
    Conditional(Vec<(Expr, Expr)>, Box<Expr>),
    Fold(Fold, Vec<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Fold {
    Min,
    Max,
    Sum,
}

impl Fold {
    pub fn of_nothing(self) -> Value {
        match self {
            Self::Min => Value::Infinity,
            Self::Max => Value::MinusInfinity,
            Self::Sum => Value::Number(0),
        }
    }
}

#[derive(Debug)]
pub struct Term {
    pub value: Expr,
    pub repeat: Option<Box<Repeat>>,
}

#[derive(Debug)]
pub struct Repeat {
    pub name: String,
    pub from: Expr,
    pub to: Expr,
    pub includes_last: bool,
    pub step: Expr,
    pub filter: Option<Expr>,
    /// The work of one turn.
    pub size: u64,
}

impl Expr {
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Constant(_) | Self::Letter(_) | Self::Count | Self::Variable(_) => Vec::new(),
            Self::Item(only) | Self::Abs(only) | Self::Prefix(_, only) => vec![only],
            Self::Cell { indices: pair, .. } | Self::SumOfItems(pair) => pair.iter().collect(),
            Self::Arithmetic(first, rest) => rest.iter().map(|(_, operand)| operand).chain([&**first]).collect(),
            Self::Comparison(first, rest) => rest.iter().map(|(_, operand)| operand).chain([&**first]).collect(),
            Self::Logic(_, operands) => operands.iter().collect(),
            Self::Conditional(branches, last) => {
                branches.iter().flat_map(|(condition, value)| [condition, value]).chain([&**last]).collect()
            }
            Self::Fold(_, terms) => terms.iter().flat_map(Term::parts).collect(),
        }
    }

    /// Whether it, or any part of it, passes `test`.
    pub fn has(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().into_iter().any(|part| part.has(test))
    }

    /// It reads neither the row nor the table.
    pub fn is_about_indices(&self) -> bool {
        !self.has(&|part| matches!(part, Self::Item(_) | Self::Cell { .. } | Self::SumOfItems(_)))
    }

    pub fn size(&self) -> u64 {
        let operators = if let Self::Prefix(operators, _) = self { operators.len() } else { 1 };
        operators as u64 + self.parts().into_iter().map(Self::size).sum::<u64>()
    }
}

impl Term {
    fn parts(&self) -> Vec<&Expr> {
        let of_loop = self.repeat.iter().flat_map(|it| [&it.from, &it.to, &it.step].into_iter().chain(&it.filter));
        of_loop.chain([&self.value]).collect()
    }
}
