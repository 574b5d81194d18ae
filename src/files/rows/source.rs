//! Keeps track of where each piece of text stands in the whole, so that a refusal can point at it.

use std::ops::Range;

use crate::{
    files::{Fault, ReadError},
    problem::Problem,
};

/// A stretch of the cleaned text, or a copy of one in which every byte has kept its place.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    text: &'a str,
    start: usize,
    /// What its rows are for.
    pub problem: Problem,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str, problem: Problem) -> Self {
        Self { text, start: 0, problem }
    }

    pub fn text(self) -> &'a str {
        self.text
    }

    pub fn part(self, part: &'a str) -> Self {
        self.copy_of(part, part)
    }

    /// `copy` is `part` with some of it blanked out.
    pub fn copy_of<'b>(self, part: &str, copy: &'b str) -> Source<'b> {
        Source { text: copy, start: self.offset(part), problem: self.problem }
    }

    /// Where a slice of this source starts in the whole text.
    pub fn offset(self, part: &str) -> usize {
        self.start + range_in(self.text, part).start
    }

    pub fn refuse(self, fault: Fault, part: &str) -> Refusal {
        Refusal { fault, offset: Some(self.offset(part)) }
    }
}

/// The bytes of `whole` that `part`, a slice of it, covers.
pub fn range_in(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr().saturating_sub(whole.as_ptr().addr());
    start..start + part.len()
}

/// The start of `text`, up to `most` bytes. Judging by a sample keeps the reader linear.
pub fn head(text: &str, most: usize) -> &str {
    &text[..text.floor_char_boundary(most)]
}

/// A fault at a byte offset. Lines are counted only for the one that is shown, since that takes a pass over the text.
pub struct Refusal {
    pub fault: Fault,
    pub offset: Option<usize>,
}

impl Refusal {
    pub fn placed_in(self, text: &str) -> ReadError {
        match self.offset {
            Some(offset) => self.fault.at(text, offset),
            None => self.fault.into(),
        }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self { fault, offset: None }
    }
}
