//! A class list with one name to a line.

use super::{
    Entry, LineFault, RosterError,
    added::{TEST_STUDENT, is_footer, is_title, is_total},
    headings::Heading,
    lines::{Separator, at_most_enough, clean, is_address, is_number, is_wordy, whole_lines},
};

const MOST_TITLES: usize = 5;

/// `heading` is the number of the line that heads the list, if one does.
pub fn read(text: &str, heading: Option<usize>) -> Result<Vec<Entry>, RosterError> {
    let lines = at_most_enough(whole_lines(text))?;
    let names: Vec<_> = lines.iter().map(|line| unquoted(without_address(line.text))).collect();
    let above = match heading {
        Some(heading) => lines.iter().take_while(|line| line.number <= heading).count(),
        None => count_titles(&names),
    };
    let last = names.iter().rposition(|name| !is_footer(name));
    let is_name = |index: usize| {
        let name = &names[index];
        // Sum is also a name, so a total needs its number or the last line.
        let is_sum = is_total(name) && (name.contains(char::is_numeric) || Some(index) == last);
        let is_rule = name.starts_with("```") || name.chars().all(|c| c.is_ascii_punctuation());
        index >= above && !is_rule && !is_sum && !is_footer(name) && name != TEST_STUDENT
    };
    let is_marked = (0..names.len()).filter(|&index| is_name(index)).all(|index| unmarked(&names[index]).is_some());
    let mut entries = Vec::new();
    for (index, (line, name)) in lines.iter().zip(&names).enumerate() {
        // A printed list repeats its heading on each page.
        if heading.is_some() && above > 0 && *name == names[above - 1] {
            continue;
        }
        let bare = without_number(unmarked(name).filter(|_| is_marked).unwrap_or(name));
        let mut entry = Entry::new(line, bare.into(), is_name(index)).with_tags_from(line);
        if name.starts_with('"') && name.matches('"').count() % 2 == 1 {
            entry.fault = Some(LineFault::UnclosedQuote);
        }
        entries.push(entry);
    }
    if heading.is_none() {
        doubt_titles(&mut entries);
    }
    Ok(entries)
}

/// The lines at the top, down to the last that has a known word of a title or is made of headings.
fn count_titles(lines: &[String]) -> usize {
    let is_known = |line: &String| is_title(line) || line.split(' ').all(|word| Heading::of(word).is_some());
    let top = lines.iter().take(MOST_TITLES).take_while(|line| is_known(line) || has_words_and_number(line)).count();
    let count = lines[..top].iter().rposition(is_known).map_or(0, |last| last + 1);
    // Homework may be for groups, such as Section A and Section B.
    if lines[count..].iter().all(is_known) { 0 } else { count }
}

/// The teacher says whether a first line such as `Algorithms 101` is a student, unless later names have numbers too.
fn doubt_titles(entries: &mut [Entry]) {
    let mut students: Vec<_> = entries.iter_mut().filter(|entry| entry.is_student).collect();
    let top = students.iter().take(MOST_TITLES).take_while(|entry| has_words_and_number(&entry.name)).count();
    let (top, rest) = students.split_at_mut(top);
    if !rest.is_empty() && rest.iter().all(|entry| !entry.name.contains(char::is_numeric)) {
        top.iter_mut().for_each(|entry| entry.fault = entry.fault.or(Some(LineFault::MayBeTitle)));
    }
}

fn has_words_and_number(line: &str) -> bool {
    line.starts_with(char::is_alphanumeric) && line.contains(char::is_numeric) && !is_number(line)
}

/// Too few lines may have one to make a column.
fn without_address(line: &str) -> &str {
    let line = line.trim_matches(Separator::is_one);
    let last = line.rsplit_once(Separator::is_one).filter(|(_, last)| is_address(last));
    let first = || line.split_once(Separator::is_one).filter(|(first, _)| is_address(first));
    last.map(|(name, _)| name).or_else(|| Some(first()?.1)).unwrap_or(line)
}

/// The same for a cell with a number. After a mere space, one is part of the name.
fn without_number(line: &str) -> &str {
    let split = line.rsplit_once(|c| c != ' ' && Separator::is_one(c));
    split.filter(|(name, last)| is_wordy(name) && is_number(last.trim())).map_or(line, |(name, _)| name.trim_end())
}

/// A spreadsheet quotes a cell that has a comma, and may add empty cells.
fn unquoted(line: &str) -> String {
    let line = line.trim_matches(Separator::is_one);
    let inner = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    match inner.filter(|inner| !inner.replace("\"\"", "").contains('"')) {
        Some(inner) => clean(&inner.replace("\"\"", "\"")),
        None => clean(line),
    }
}

/// Without its number or its bullet, if it has one.
fn unmarked(line: &str) -> Option<&str> {
    let after_number = line.trim_start_matches(char::is_numeric);
    let rest = match after_number.len() < line.len() {
        true => after_number.strip_prefix(['.', ')', '、', '．', '）', ' ']),
        false => ["- ", "* ", "•"].into_iter().find_map(|bullet| line.strip_prefix(bullet)),
    };
    rest.map(str::trim_start).filter(|name| name.contains(char::is_alphabetic))
}
