//! Reading the templates in `assets/listings`, whose format is in `docs/listings.md`.

use super::{Code, Form, Line, Mark, names::Names};
use crate::{
    game::End,
    text::{Locale, say},
};

const PSEUDO: &str = include_str!("../../../assets/listings/pseudo.txt");
const PYTHON: &str = include_str!("../../../assets/listings/python.txt");
const JAVA: &str = include_str!("../../../assets/listings/java.txt");
const CPP: &str = include_str!("../../../assets/listings/cpp.txt");
const JAVA_AND_CPP: &str = include_str!("../../../assets/listings/java-and-cpp.txt");

pub struct Template<'a> {
    pub locale: Locale,
    pub code: Code,
    pub form: Form,
    pub names: &'a Names,
}

impl Template<'_> {
    pub fn lines(&self) -> Vec<Line> {
        self.part(self.form.into())
    }

    fn part(&self, name: &str) -> Vec<Line> {
        let files: &[&str] = match self.code {
            Code::Pseudo => &[PSEUDO],
            Code::Java => &[JAVA, JAVA_AND_CPP],
            Code::Python => &[PYTHON],
            Code::Cpp => &[CPP, JAVA_AND_CPP],
        };
        let heading = format!("[{name}]");
        let from_heading = files.iter().flat_map(|file| file.lines()).skip_while(|&line| line != heading);
        let mut lines = Vec::new();
        for (kind, text) in from_heading.skip(1).map_while(|line| line.split_once('|')) {
            let text = self.names.fill(text);
            match kind.trim_end() {
                "part" => lines.extend(self.part(&text)),
                "note" => lines.extend(self.comment(&text)),
                kind => lines.push(Line { text, mark: mark_named(kind) }),
            }
        }
        debug_assert!(!lines.is_empty(), "no part {name} for {:?}", self.code);
        lines
    }

    /// The last word of `text` names the comment.
    fn comment(&self, text: &str) -> Option<Line> {
        let (start, name) = text.rsplit_once(' ')?;
        let words = match name {
            "slow" => say!(self.locale, "listing-slow"),
            "wrong" => say!(self.locale, "listing-wrong"),
            "from-one" if self.locale.notation == self.names.notation => return None,
            "from-one" => say!(self.locale, "listing-from-one", cell = self.cell_in_code()),
            _ => unreachable!("no comment {name}"),
        };
        Some(Line { text: format!("{start} {words}"), mark: Mark::Comment })
    }

    fn cell_in_code(&self) -> &'static str {
        match self.form {
            Form::Recursion | Form::Memo => "lead(i, j)",
            Form::Table => "dp[i][j]",
            Form::RollingRow => "dp[j]",
        }
    }
}

fn mark_named(name: &str) -> Mark {
    match name {
        "" => Mark::Plain,
        "loop" => Mark::Loop,
        "base" => Mark::Base,
        "left" => Mark::Option(End::Left),
        "right" => Mark::Option(End::Right),
        "store" => Mark::Store,
        "return" => Mark::Return,
        _ => unreachable!("no mark {name}"),
    }
}
