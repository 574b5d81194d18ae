//! A class list with no header over its columns: names one to a line, or one column that can only be the names.

use super::{
    LineFault, Roster, RosterError,
    headings::{Heading, is_footer, is_title, is_total},
    lines::{Line, Separator, at_most_enough, clean, whole_lines},
};

pub fn read(text: &str) -> Result<Roster, RosterError> {
    match Separator::ALL.into_iter().find(|&separator| makes_columns(separator, text)) {
        Some(separator) => read_column(&separator.all_lines(text)?),
        None => read_names(text, None),
    }
}

pub fn is_wordy(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(|c: char| c.is_numeric() || c == '@')
}

pub fn is_number(cell: &str) -> bool {
    !cell.is_empty() && cell.chars().all(char::is_numeric)
}

pub fn is_address(cell: &str) -> bool {
    let is_part = |part: &str| part.contains(char::is_alphanumeric) && !part.contains([' ', '(', ')']);
    cell.split_once('@').is_some_and(|(user, host)| is_part(user) && is_part(host))
}

/// `Lovelace, Ada` is one name, and so is a name with spaces to spare.
fn makes_columns(separator: Separator, text: &str) -> bool {
    let is_one_name = |line: &Line| match separator {
        Separator::Byte(b',') => line.filled().count() == 2 && line.text.contains(", ") && line.filled().all(is_wordy),
        Separator::Gap => line.filled().all(is_wordy) || line.filled().last().is_some_and(|last| last.len() < 4),
        _ => false,
    };
    let lines: Vec<_> = separator.lines(text).take(100).collect();
    let split = lines.iter().filter(|line| line.filled().count() > 1 && !is_one_name(line));
    2 * split.count() > lines.len()
}

fn read_column(lines: &[Line]) -> Result<Roster, RosterError> {
    let titles = lines.iter().take_while(|line| line.filled().count() == 1).count();
    let [first, rest @ ..] = &lines[titles..] else { return Err(RosterError::NoNames) };
    let rest: Vec<_> = rest.iter().filter(|line| !line.filled().any(is_footer)).collect();
    let rows = if rest.is_empty() { vec![first] } else { rest };
    let mostly = |column, is: fn(&str) -> bool| 2 * rows.iter().filter(|row| is(row.cell(column))).count() > rows.len();
    // Not so a class, a sex or a grade, which many have in common.
    let varies = |column| {
        let values: std::collections::BTreeSet<_> = rows.iter().map(|row| row.cell(column)).collect();
        rows.len() < 4 || values.len() > 2
    };
    let is_for_names = |column| {
        Heading::of(first.cell(column)) != Some(Heading::Other) && !mostly(column, |cell| Heading::of(cell).is_some())
    };
    let mut wordy =
        (0..first.cells.len()).filter(|&column| is_for_names(column) && mostly(column, is_wordy) && varies(column));
    let (Some(column), None) = (wordy.next(), wordy.next()) else {
        return Err(first.refused(LineFault::UnclearColumns));
    };
    // A header in words that we don't know stands over numbers or addresses.
    let is_header = first.filled().all(is_wordy)
        && (0..first.cells.len()).any(|column| !first.cell(column).is_empty() && !mostly(column, is_wordy));
    let mut roster = Roster::default();
    for (index, line) in lines.iter().enumerate() {
        let name = line.cell(column);
        // The first students may have nothing in the other columns.
        let is_above = index < titles + usize::from(is_header) && (is_header || !is_wordy(name) || is_title(name));
        if is_above || !name.contains(char::is_alphabetic) || is_total(name) || is_footer(name) {
            roster.leave_out(line);
        } else {
            roster.add(name.into(), tags(line), line)?;
        }
    }
    Ok(roster)
}

/// `heading` is the number of the line that heads the list, if one does.
pub fn read_names(text: &str, heading: Option<usize>) -> Result<Roster, RosterError> {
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
    let is_name = |index: usize| index >= above && !is_sum(index);
    let is_marked = (0..names.len()).filter(|&index| is_name(index)).all(|index| unmarked(&names[index]).is_some());
    let mut roster = Roster::default();
    for (index, (line, name)) in lines.iter().zip(&names).enumerate() {
        // A printed list repeats its heading on each page.
        if heading.is_some() && above > 0 && *name == names[above - 1] {
            continue;
        }
        if is_name(index) {
            if name.starts_with('"') && name.matches('"').count() % 2 == 1 {
                return Err(line.refused(LineFault::UnclosedQuote));
            }
            roster.add(
                without_number(unmarked(name).filter(|_| is_marked).unwrap_or(name)).into(),
                tags(line),
                line,
            )?;
        } else {
            roster.leave_out(line);
        }
    }
    footers.iter().for_each(|line| roster.leave_out(line));
    roster.left_out.sort();
    Ok(roster)
}

/// With no heading to go by: a number too long to be a mark, and an address.
fn tags(line: &Line) -> Vec<String> {
    let is_id = |word: &str| word.chars().all(char::is_alphanumeric) && word.matches(char::is_numeric).count() > 3;
    let words = || line.text.split(Separator::is_one).map(|word| word.trim_matches(['"', '<', '>']));
    let found = [words().find(|word| is_id(word)), words().find(|word| is_address(word))];
    found.map(|word| word.unwrap_or_default().into()).into()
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
