//! A row that a refused text might be meant for. The window offers these, and the command line quotes them.

use std::ops::Range;

use super::{quoting::excerpt, slices::head};
use crate::problem::Row;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenList {
    pub row: Row,
    /// The line that it starts on, counted from 1.
    pub line: usize,
    /// The words just before it on its line, and just after it. Both have been through [`excerpt`].
    pub before: String,
    pub after: String,
}

impl SeenList {
    /// Nobody chooses among more, so the search stops here.
    pub const MOST: usize = 100;
    const CONTEXT_BYTES: usize = 24;

    /// Its items as they were read, with no brackets, in at most `most` characters.
    pub fn items(&self, most: usize) -> String {
        let numbers = || self.row.numbers().iter().take(most).map(i64::to_string).collect::<Vec<_>>().join(", ");
        excerpt(&self.row.text().unwrap_or_else(numbers), most)
    }

    /// `rows` come in order, each with its bytes in `text`. A row that is written again is listed once.
    pub(super) fn gather(text: &str, rows: impl Iterator<Item = (Range<usize>, Row)>) -> Vec<Self> {
        let mut lists: Vec<Self> = Vec::new();
        let (mut line, mut counted) = (1, 0);
        for (bytes, row) in rows.take(100 * Self::MOST) {
            if lists.iter().all(|known| known.row != row) {
                line += text[counted..bytes.start].matches('\n').count();
                counted = bytes.start;
                lists.push(Self::at(text, bytes, line, row));
            }
            if lists.len() == Self::MOST {
                break;
            }
        }
        lists
    }

    fn at(text: &str, bytes: Range<usize>, line: usize, row: Row) -> Self {
        let near = &text[text.ceil_char_boundary(bytes.start.saturating_sub(Self::CONTEXT_BYTES))..bytes.start];
        let before = match near.rsplit_once('\n') {
            Some((_, start_of_line)) => start_of_line.trim_start().into(),
            None if near.len() < bytes.start => format!("…{near}"),
            None => near.trim_start().to_owned(),
        };
        let after = head(&text[bytes.end..], 4 * Self::CONTEXT_BYTES).lines().next().unwrap_or_default();
        // An excerpt is trimmed, and the spaces beside the list belong to the line.
        let space = |is_there| if is_there { " " } else { "" };
        Self {
            row,
            line,
            before: excerpt(&before, Self::CONTEXT_BYTES + 1) + space(before.ends_with([' ', '\t'])),
            after: space(after.starts_with([' ', '\t'])).to_owned() + &excerpt(after, Self::CONTEXT_BYTES / 2),
        }
    }
}
