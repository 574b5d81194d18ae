//! A row of their own for each student of a class list, as sheets, keys and a quiz for Moodle.

mod folder;
mod gift;
mod key;
mod namesakes;
mod rows;
#[cfg(test)]
mod tests;

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    export::{ClassSet, ExportError, MissingGlyphs, Paper},
    files::{
        disk::{self, IoFault},
        excerpt,
        roster::Roster,
        shown,
    },
    problem::Problem,
    task::{Cancelled, TaskProgress},
    text::{Describe, Locale, say},
};

pub const FILES: [&str; 4] = ["sheets.pdf", "key.pdf", "key.csv", "quiz.gift"];

/// With a name, these settle a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub problem: Problem,
    pub count: usize,
    pub seed: u64,
}

impl Terms {
    /// Fewer items leave too few rows on which greed fails, and more would not fit on a page.
    pub const COUNTS: RangeInclusive<usize> = 5..=12;
}

impl Default for Terms {
    fn default() -> Self {
        Self { problem: Problem::default(), count: 6, seed: 1 }
    }
}

#[derive(Clone, Debug)]
pub struct Homework {
    pub roster: Arc<Roster>,
    /// Where the roster was read, which is never written over.
    pub source: Option<PathBuf>,
    pub terms: Terms,
    pub hides_recurrence: bool,
    pub locale: Locale,
    pub paper: Paper,
    pub progress: Arc<TaskProgress>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HomeworkError {
    Count,
    /// The folder has this file of earlier homework.
    Exists(&'static str),
    IsRoster(&'static str),
    NotAFolder,
    Write(PathBuf, IoFault),
    /// After that failure, earlier files were left in this hidden folder.
    Stranded(Box<Self>, PathBuf),
    Export(ExportError),
}

impl From<Cancelled> for HomeworkError {
    fn from(cancelled: Cancelled) -> Self {
        Self::Export(cancelled.into())
    }
}

impl Describe for HomeworkError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Self::Count => {
                say!(locale, "homework-bad-count", least = *Terms::COUNTS.start(), most = *Terms::COUNTS.end())
            }
            Self::Exists(file) => say!(locale, "homework-exists", file = *file),
            Self::IsRoster(file) => say!(locale, "homework-over-roster", file = *file),
            Self::NotAFolder => say!(locale, "homework-not-a-folder"),
            Self::Write(path, fault) => {
                say!(locale, "cli-write-failed", path = shown(path), cause = fault.describe(locale))
            }
            Self::Stranded(cause, path) => {
                locale.join([cause.describe(locale), say!(locale, "homework-stranded", path = shown(path))])
            }
            Self::Export(error) => error.describe(locale),
        }
    }
}

impl Homework {
    /// Writes all of the files into `folder`, or none.
    pub fn write(&self, folder: &Path, may_replace: bool) -> Result<MissingGlyphs, HomeworkError> {
        let is_roster = |file: &&str| self.source.as_ref().is_some_and(|it| disk::same_file(it, &folder.join(file)));
        if let Some(file) = FILES.into_iter().find(is_roster) {
            return Err(HomeworkError::IsRoster(file));
        }
        folder::check(folder, may_replace)?;
        let (contents, missing) = self.render()?;
        folder::write(folder, contents, may_replace)?;
        Ok(missing)
    }

    /// The contents of the [`FILES`].
    pub fn render(&self) -> Result<([Vec<u8>; 4], MissingGlyphs), HomeworkError> {
        if !Terms::COUNTS.contains(&self.terms.count) {
            return Err(HomeworkError::Count);
        }

        // A step for each student's sheet, key and question.
        self.progress.expect(3 * self.roster.names.len() + 1);
        let mut students = rows::deal(self.terms, &self.roster.names);
        students.iter_mut().zip(namesakes::tags(&self.roster)).for_each(|(student, tag)| student.tag = tag);
        let Self { locale, paper, hides_recurrence, ref progress, .. } = *self;
        let set = ClassSet { students: &students, locale, paper, hides_recurrence, progress };
        let ([sheets, key], missing) = set.render().map_err(HomeworkError::Export)?;
        let quiz = gift::write(locale, &students, progress)?;
        progress.advance()?;
        Ok(([sheets, key, key::csv(&students), quiz.into_bytes()], missing))
    }
}

/// What a teacher should know of how a roster was read, a sentence each.
pub fn remarks(locale: Locale, roster: &Roster) -> Vec<String> {
    const MOST_OF_A_KIND: usize = 5;
    let few = |mut all: Vec<String>| {
        let more = all.len().saturating_sub(MOST_OF_A_KIND);
        all.truncate(MOST_OF_A_KIND);
        all.into_iter().chain((more > 0).then(|| say!(locale, "roster-more", count = more)))
    };
    let left_out =
        roster.left_out.iter().map(|(line, text)| say!(locale, "roster-left-out", line = *line, text = text));

    let namesakes = namesakes::groups(roster).into_iter().map(|(name, indices)| {
        let numbers: Vec<_> = indices.iter().map(|index| (index + 1).to_string()).collect();
        let numbers = excerpt(&numbers.join(&say!(locale, "list-separator")), 40);
        say!(locale, "roster-namesakes", name = excerpt(&name, 40), numbers = numbers)
    });

    let doubtful = roster.names.iter().find(|name| roster.is_guessed && !name.is_ascii());
    let guessed = doubtful.map(|name| say!(locale, "roster-guessed", name = excerpt(name, 40)));
    let halved = roster.half_heading.as_ref().map(|heading| say!(locale, "roster-halved", heading = heading));
    guessed.into_iter().chain(halved).chain(few(left_out.collect())).chain(few(namesakes.collect())).collect()
}

/// How many names there are, and the first and the last, by which a misreading shows.
pub fn summary(locale: Locale, roster: &Roster) -> String {
    let [first, last] = [roster.names.first(), roster.names.last()].map(|name| excerpt(name.map_or("", |it| it), 40));
    say!(locale, "roster-summary", count = roster.names.len(), first = first, last = last)
}
