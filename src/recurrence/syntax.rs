//! The text as a tree, in which names do not yet mean anything.
//!
//! A run of like operators is one node with a list, so only brackets make the tree deep.

use super::{
    error::Span,
    value::{Arithmetic, Comparison},
};

pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub span: Span,
    pub statement: Statement,
}

pub enum Statement {
    CountFrom(i64),
    Answer(Node),
    Case { head: Node, value: Node, guard: Option<Node> },
}

pub struct Node {
    pub span: Span,
    pub syntax: Syntax,
}

pub enum Syntax {
    Number(i64),
    Letter(char),
    Name(String),
    /// `f[l][r]`, `p[l]` or `min(a, b)`.
    Apply {
        name: String,
        name_span: Span,
        is_call: bool,
        arguments: Vec<Term>,
    },
    /// The operators from the outside in.
    Prefix(Vec<Unary>, Box<Node>),
    Arithmetic(Box<Node>, Vec<(Arithmetic, Node)>),
    Comparison(Box<Node>, Vec<(Comparison, Node)>),
    Logic(Logic, Vec<Node>),
    /// Conditions with their values, and the value if none holds.
    Conditional(Vec<(Node, Node)>, Box<Node>),
    /// `{a, b}`, or a bracket with a `for` in it.
    List(Vec<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Minus,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Logic {
    And,
    Or,
}

/// An argument.
pub struct Term {
    pub value: Node,
    pub repeat: Option<Box<Repeat>>,
}

/// `for k in range(from, to, step) if filter`.
pub struct Repeat {
    pub name: String,
    pub from: Option<Node>,
    pub to: Node,
    pub includes_last: bool,
    pub step: Option<Node>,
    pub filter: Option<Node>,
}
