//! A spreadsheet with one column of piles, and names or remarks in the others.

use super::number;
use crate::game::Piles;

/// That column's header and piles. Anything less clear is left to be read, or refused, line by line.
pub fn beside_words(text: &str) -> Option<(&str, Vec<i64>)> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    let header = lines.next().filter(|header| number::census(header).0 == 0 && !header.contains([':', '=']))?;
    let delimiter = ['\t', ';', ','].into_iter().find(|&delimiter| header.contains(delimiter))?;
    let cells = |line| str::split(line, delimiter).map(|cell| cell.trim().trim_matches('"'));
    let column = cells(lines.clone().next()?).position(|cell| number::parse(cell).is_ok())?;
    let (mut sizes, mut has_words) = (Vec::new(), false);
    for line in lines.take(Piles::MAX_COUNT + 1) {
        sizes.push(number::parse(cells(line).nth(column)?).ok().filter(|&size| Piles::allows(size))?);
        for (_, cell) in cells(line).enumerate().filter(|&(index, cell)| index != column && !cell.is_empty()) {
            let (numbers, words) = number::census(cell);
            if numbers > words.min(1) || cell.contains(['[', '{']) {
                return None;
            }
            has_words = true;
        }
    }
    (has_words && sizes.len() > 1).then_some((cells(header).nth(column)?, sizes))
}
