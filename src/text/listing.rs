//! The solution as code. The templates are in `assets/listings`.

use serde::{Deserialize, Serialize};

use super::{Lang, say};
use crate::solve::Order;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Code {
    #[default]
    Pseudo,
    Java,
    Python,
    Cpp,
}

impl Code {
    pub const ALL: [Self; 4] = [Self::Pseudo, Self::Java, Self::Python, Self::Cpp];

    pub fn name(self) -> &'static str {
        match self {
            Self::Pseudo => "pseudo",
            Self::Java => "java",
            Self::Python => "python",
            Self::Cpp => "cpp",
        }
    }

    fn template(self) -> &'static str {
        match self {
            Self::Pseudo => include_str!("../../assets/listings/pseudo.txt"),
            Self::Java => include_str!("../../assets/listings/java.txt"),
            Self::Python => include_str!("../../assets/listings/python.txt"),
            Self::Cpp => include_str!("../../assets/listings/cpp.txt"),
        }
    }
}

/// What a line does, for colouring it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Plain,
    Comment,
    Left,
    Right,
    Store,
}

pub struct Listing(pub Vec<(String, Mark)>);

impl Listing {
    /// A template line that starts with `@` and an order's name belongs to that order alone.
    pub fn new(lang: Lang, code: Code, order: Order) -> Self {
        let lines = code.template().lines().filter_map(|line| match line.strip_prefix('@') {
            Some(tagged) => tagged.strip_prefix(order.name())?.strip_prefix(':'),
            None => Some(line),
        });
        let marked = lines.map(|line| {
            let body = line.trim_start().trim_start_matches("long ");
            let marks = [("a =", Mark::Left), ("b =", Mark::Right), ("f[l][r] =", Mark::Store)];
            match line.split_once('$') {
                Some((start, key)) => (format!("{start}{}", say!(lang, key)), Mark::Comment),
                None => (
                    line.to_owned(),
                    marks.iter().find(|(start, _)| body.starts_with(start)).map_or(Mark::Plain, |&(_, mark)| mark),
                ),
            }
        });
        Self(marked.collect())
    }

    pub fn text(&self) -> String {
        self.0.iter().flat_map(|(line, _)| [line, "\n"]).collect()
    }
}
