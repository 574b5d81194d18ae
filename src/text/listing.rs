//! The solution as code. The templates are in `assets/listings`.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{Locale, uses_keys};
use crate::{game::End, solve::Order};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    #[default]
    Pseudo,
    Java,
    Python,
    Cpp,
}

impl Code {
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
    Loop,
    /// Works out the lead after taking this end.
    Option(End),
    Store,
}

pub struct Line {
    pub text: String,
    pub mark: Mark,
}

impl Line {
    /// A `$` in a template starts the key of a comment's words.
    fn new(locale: Locale, template: &str) -> Self {
        if let Some((start, key)) = template.split_once('$') {
            return Self { text: format!("{start}{}", locale.format(key, [])), mark: Mark::Comment };
        }
        let statement = template.trim_start().trim_start_matches("long ");
        let marks = [
            ("for ", Mark::Loop),
            ("a =", Mark::Option(End::Left)),
            ("b =", Mark::Option(End::Right)),
            ("f[l][r] =", Mark::Store),
        ];
        let mark = marks.into_iter().find(|(start, _)| statement.starts_with(start));
        Self { text: template.to_owned(), mark: mark.map_or(Mark::Plain, |(_, mark)| mark) }
    }
}

uses_keys!(Code::iter().flat_map(|code| code.template().lines()).filter_map(|line| Some(line.split_once('$')?.1)));

pub struct Listing {
    pub lines: Vec<Line>,
}

impl Listing {
    /// A template line that starts with `@` and an order's name belongs to that order alone.
    pub fn new(locale: Locale, code: Code, order: Order) -> Self {
        let lines = code.template().lines().filter_map(|line| match line.strip_prefix('@') {
            Some(tagged) => tagged.strip_prefix(<&str>::from(order))?.strip_prefix(':'),
            None => Some(line),
        });
        Self { lines: lines.map(|line| Line::new(locale, line)).collect() }
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }
}
