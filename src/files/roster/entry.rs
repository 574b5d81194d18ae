//! One line of a class list.

use super::{
    LONGEST_NAME, LineFault,
    lines::{Line, Separator, is_address},
};
use crate::files::excerpt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// Its number in the file.
    pub line: usize,
    /// Enough of the line to know it by.
    pub start: String,
    pub name: String,
    /// The student's number, or else their address or user name. It may be empty.
    pub id: String,
    /// The cells that could tell the student from a namesake. Some may be empty.
    pub tags: Vec<String>,
    pub is_student: bool,
    /// Why it cannot be taken for a student as it stands.
    pub fault: Option<LineFault>,
}

impl Entry {
    pub(super) fn new(line: &Line, name: String, is_student: bool) -> Self {
        let faults = [
            (LineFault::LongName, name.chars().nth(LONGEST_NAME).is_some()),
            (LineFault::Garbled, name.contains(char::REPLACEMENT_CHARACTER)),
            (LineFault::MayBeSeveral, may_be_several(&name)),
        ];
        let fault = faults.into_iter().find_map(|(fault, applies)| applies.then_some(fault));
        Self { line: line.number, start: line.start(), name, is_student, fault, ..Self::default() }
    }

    /// With no heading to go by, the tags are a number too long to be a mark, and an address.
    pub(super) fn with_tags_from(self, line: &Line) -> Self {
        let is_id = |word: &str| word.chars().all(char::is_alphanumeric) && word.matches(char::is_numeric).count() > 3;
        let words = || line.text.split(Separator::is_one).map(|word| word.trim_matches(['"', '<', '>']));
        let [id, address] = [words().find(|word| is_id(word)), words().find(|word| is_address(word))];
        let tags = [id, address].map(|word| word.unwrap_or_default().into()).into();
        Self { id: id.or(address).unwrap_or_default().into(), tags, ..self }
    }

    /// At most this many characters of the name, or the line's start if it has no name.
    pub fn label(&self, most: usize) -> String {
        if self.name.is_empty() { self.start.clone() } else { excerpt(&self.name, most) }
    }

    pub(super) fn tick(&mut self, is_student: bool) {
        self.is_student = is_student && !self.name.is_empty();
        self.fault.take_if(|fault| fault.is_doubt());
    }
}

fn is_east_asian(c: char) -> bool {
    matches!(c, '\u{3005}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}

/// Chinese, Japanese and Korean names put the family first, with no space.
pub fn joined(given: &str, family: &str) -> String {
    if given.chars().chain(family.chars()).all(is_east_asian) {
        format!("{family}{given}")
    } else {
        format!("{given} {family}").trim().into()
    }
}

/// One East Asian name has at most one space in it, as in `山田 太郎`, unless each character is set apart.
fn may_be_several(name: &str) -> bool {
    let words: Vec<_> = name.split(Separator::is_one).filter(|word| word.starts_with(is_east_asian)).collect();
    let long_words = words.iter().filter(|word| word.chars().count() > 1).count();
    long_words > 1 && (words.len() > 2 || name.contains(['、', '，', '；']))
}
