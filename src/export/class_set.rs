//! Homework on paper: a page for each student, and the key to them all.

use std::collections::BTreeSet;

use super::{ExportError, Paper, pages::worksheet::homework, pdf, typeset::Typesetter};
use crate::{
    solve::Solution,
    task::TaskProgress,
    text::{Lang, Locale},
};

pub struct Student {
    pub name: String,
    /// What tells them from a namesake, or empty.
    pub tag: String,
    pub table: Solution,
}

pub struct ClassSet<'a> {
    pub students: &'a [Student],
    /// The key gives it, so that the same sheets can be made again.
    pub seed: u64,
    pub locale: Locale,
    pub paper: Paper,
    pub hides_recurrence: bool,
    /// It takes two steps for each student.
    pub progress: &'a TaskProgress,
}

impl ClassSet<'_> {
    /// The sheets and the key, as PDFs.
    pub fn render(&self) -> Result<[Vec<u8>; 2], ExportError> {
        let typesetter = Typesetter::new(self.locale.lang);
        let (mut sheets, mut key) = (pdf::Writer::new(&typesetter), pdf::Writer::new(&typesetter));
        homework::sheets(self, &typesetter, |page| sheets.add(&page))?;
        homework::key(self, &typesetter, |page| key.add(&page))?;
        Ok([sheets.finish()?, key.finish()?])
    }
}

/// The graphemes of `text` that no embedded or installed font has, and that would be printed as boxes.
pub fn unprintable(text: &str) -> BTreeSet<String> {
    // The language only puts the same fonts in another order.
    Typesetter::new(Lang::En).lacking(text)
}
