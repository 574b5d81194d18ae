//! The table as text that a spreadsheet takes.

use super::ExportError;
use crate::{
    game::{End, Interval},
    solve::{Solution, Uncovered},
    text::Notation,
};

const MAX_PILES: usize = 1_000;

/// The uncovered cells, tab-separated under their headers.
pub fn spreadsheet(table: &Solution, uncovered: Uncovered, notation: Notation) -> Result<String, ExportError> {
    let count = table.shape().count;
    if count > MAX_PILES {
        return Err(ExportError::TooManyPiles { puzzle: 1, count, limit: MAX_PILES });
    }
    let mut text = format!("{} \\ {}", notation.variable(End::Left), notation.variable(End::Right));
    for right in 1..=count {
        text += &format!("\t{}", notation.index(right));
    }
    text.push('\n');
    for left in 1..=count {
        text += &notation.index(left).to_string();
        for right in 1..=count {
            text.push('\t');
            if let Some(cell) = Interval::new(left, right).filter(|&cell| uncovered.shows(cell)) {
                text += &table.value(cell).to_string();
            }
        }
        text.push('\n');
    }
    Ok(text)
}
