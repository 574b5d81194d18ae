//! A class list, and what a teacher should know of it before any file is made.

use std::collections::BTreeSet;

use unicode_segmentation::UnicodeSegmentation;

use super::namesakes;
use crate::{
    export,
    files::{
        ReadError, excerpt,
        roster::{ClassList, Roster, RosterError, Selection},
    },
    text::{Locale, say},
};

const MOST_REMARKS_OF_A_KIND: usize = 5;

#[derive(Debug, PartialEq, Eq)]
pub struct Class {
    pub list: ClassList,
    /// The graphemes of the list that no font has.
    unprintable: BTreeSet<String>,
}

impl Class {
    /// It may search the installed fonts.
    pub fn of_loaded(bytes: Result<Vec<u8>, ReadError>) -> Result<Self, RosterError> {
        let list = ClassList::new(&bytes.map_err(RosterError::File)?)?;
        Ok(Self { unprintable: export::unprintable(&list.text), list })
    }

    /// A sentence for each thing to check. `roster` is what `selection` gives, if it gives one.
    pub fn remarks(&self, locale: Locale, selection: &Selection, roster: Option<&Roster>) -> Vec<String> {
        let guessed = self.list.guessed_encoding.map(|encoding| say!(locale, "roster-guessed", encoding = encoding));
        let Some(roster) = roster else { return Vec::from_iter(guessed) };
        let halved = roster.half_heading.as_ref().map(|heading| say!(locale, "roster-halved", heading = heading));

        let left_out = roster.entries.iter().filter(|it| !it.is_student && !selection.ticks.contains_key(&it.line));
        let left_out = left_out.map(|entry| say!(locale, "roster-left-out", line = entry.line, text = entry.label(40)));

        let namesakes = namesakes::groups(roster).into_iter().map(|(name, indices)| {
            let numbers: Vec<_> = indices.iter().map(|index| (index + 1).to_string()).collect();
            let numbers = excerpt(&numbers.join(&say!(locale, "list-separator")), 40);
            say!(locale, "roster-namesakes", name = excerpt(&name, 40), numbers = numbers)
        });

        let printed = (1_usize..).zip(roster.students()).zip(namesakes::tags(roster));
        let unprintable = printed.filter_map(|((sheet, student), tag)| {
            let lacking = student.name.graphemes(true).chain(tag.graphemes(true));
            let chars: String = lacking.filter(|&grapheme| self.unprintable.contains(grapheme)).collect();
            let (name, chars) = (excerpt(&student.name, 40), excerpt(&chars, 20));
            (!chars.is_empty()).then(|| say!(locale, "roster-unprintable", sheet = sheet, name = name, chars = chars))
        });

        let kinds = [few(locale, unprintable), few(locale, left_out), few(locale, namesakes)];
        guessed.into_iter().chain(halved).chain(kinds.concat()).collect()
    }
}

fn few(locale: Locale, mut remarks: impl Iterator<Item = String>) -> Vec<String> {
    let mut few: Vec<_> = remarks.by_ref().take(MOST_REMARKS_OF_A_KIND).collect();
    let more = remarks.count();
    few.extend((more > 0).then(|| say!(locale, "roster-more", count = more)));
    few
}

/// How many names there are, and the first and the last, by which a misreading shows.
pub fn summary(locale: Locale, roster: &Roster) -> String {
    let ends = [roster.students().next(), roster.students().last()];
    let [first, last] = ends.map(|student| excerpt(student.map_or("", |it| &it.name), 40));
    say!(locale, "roster-summary", count = roster.students().count(), first = first, last = last)
}
