//! A class list with one name to a line.

use super::{
    Entry, LineFault, RosterError,
    added::TEST_STUDENT,
    headings::{Heading, is_footer, is_title, is_total},
    lines::{Separator, at_most_enough, clean, is_address, is_number, is_wordy, whole_lines},
};

/// `heading` is the number of the line that heads the list, if one does.
pub fn read(text: &str, heading: Option<usize>) -> Result<Vec<Entry>, RosterError> {
    let lines = at_most_enough(whole_lines(text))?.into_iter();
    // Set aside first, since their numbers would keep a title's from standing out.
    let (footers, lines): (Vec<_>, Vec<_>) =
        lines.partition(|line| is_footer(line.text.trim_matches(|c| Separator::is_one(c) || c == '"')));
    let names: Vec<_> = lines.iter().map(|line| unquoted(without_address(line.text))).collect();
    let above = match heading {
        Some(heading) => lines.iter().take_while(|line| line.number <= heading).count(),
        None => {
            count_titles(&names, |index| lines.get(index + 1).is_some_and(|next| next.number > lines[index].number + 1))
        }
    };
    // Sum is also a name, so a total needs its number or the last line.
    let is_sum =
        |index: usize| is_total(&names[index]) && (names[index].contains(char::is_numeric) || index + 1 == names.len());
    let is_name = |index: usize| index >= above && !is_sum(index) && names[index] != TEST_STUDENT;
    let is_marked = (0..names.len()).filter(|&index| is_name(index)).all(|index| unmarked(&names[index]).is_some());
    let mut entries: Vec<_> = footers.iter().map(|line| Entry::new(line, unquoted(line.text), false)).collect();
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
    entries.sort_by_key(|entry| entry.line);
    Ok(entries)
}

/// The lines at the top that read as titles, where those below don't.
fn count_titles(lines: &[String], has_blank_below: impl Fn(usize) -> bool) -> usize {
    const MOST: usize = 5;
    let has_digits = |line: &String| line.contains(char::is_numeric);
    let is_headings = |line: &String| !line.is_ascii() && line.split(' ').all(|word| Heading::of(word).is_some());
    let is_odd = |index: usize| {
        let (line, below) = (&lines[index], &lines[index + 1..]);
        let stands_out = |is: &dyn Fn(&String) -> bool| is(line) && !below.is_empty() && !below.iter().any(is);
        let has_date = below.len() > 2 && line.matches(char::is_numeric).count() > 3;
        stands_out(&|line| is_title(line) || is_headings(line))
            || (stands_out(&has_digits) && (has_date || has_blank_below(index)))
    };
    let count = (0..lines.len().min(MOST)).rfind(|&index| is_odd(index)).map_or(0, |last| last + 1);
    // A name among them shows that the list has begun.
    let could_be_title = |line: &String| is_title(line) || has_digits(line) || is_headings(line);
    lines[..count].iter().take_while(|line| could_be_title(line)).count()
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
