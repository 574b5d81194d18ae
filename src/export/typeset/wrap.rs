//! Breaks text into lines, or cuts it short, at the places that Unicode allows.

use std::collections::HashMap;

use egui::Align;
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Typesetter,
    line::{is_right_to_left, marked_right_to_left, printable},
};
use crate::figure::Face;

const ELLIPSIS: &str = "…";

pub struct WrappedLine {
    pub text: String,
    /// The margin at which its paragraph starts.
    pub align: Align,
}

impl Typesetter {
    /// Lines at most `ems` wide.
    pub fn wrap(&self, text: &str, face: Face, ems: f32) -> Vec<WrappedLine> {
        let mut lines = Vec::new();
        for paragraph in text.lines().flat_map(|line| line.split(['\u{2028}', '\u{2029}'])).map(printable) {
            let right_to_left = is_right_to_left(&paragraph);
            for line in self.break_paragraph(&paragraph, face, ems) {
                lines.push(if right_to_left {
                    WrappedLine { text: marked_right_to_left(line), align: Align::Max }
                } else {
                    WrappedLine { text: line.to_owned(), align: Align::Min }
                });
            }
        }
        lines
    }

    /// As much of `text` as one line of `ems` holds, with a mark if that is not all.
    pub fn elide(&self, text: &str, face: Face, ems: f32) -> String {
        let text = printable(text);
        if self.width(&text, face) <= ems {
            return text;
        }
        let lines = self.break_paragraph(&text, face, ems - self.width(ELLIPSIS, face));
        format!("{}{ELLIPSIS}", lines[0])
    }

    /// There is always a first line, even if it is empty.
    fn break_paragraph<'t>(&self, paragraph: &'t str, face: Face, ems: f32) -> Vec<&'t str> {
        let mut lines = Vec::new();
        let mut line = 0..0;
        let mut used = 0.0;
        let mut add = |piece: &str, width: f32| {
            // The spaces after a word may hang in the margin.
            let fits = used + width <= ems || used + self.width(piece.trim_end(), face) <= ems;
            if !fits && !line.is_empty() && !piece.trim_end().is_empty() {
                lines.push(paragraph[line.clone()].trim_end());
                line.start = line.end;
                used = 0.0;
            }
            line.end += piece.len();
            used += width;
        };
        let mut widths = HashMap::new();
        for word in words(paragraph) {
            let width = *widths.entry(word).or_insert_with(|| self.width(word, face));
            if width <= ems || self.width(word.trim_end(), face) <= ems {
                add(word, width);
            } else {
                // A word that is longer than a line has to break somewhere.
                for grapheme in word.graphemes(true) {
                    add(grapheme, self.width(grapheme, face));
                }
            }
        }
        lines.push(paragraph[line].trim_end());
        lines
    }
}

/// `text` within both limits. If it has to be cut, that is after a whole word, and marked.
pub fn shorten(text: &str, most_graphemes: usize, most_lines: usize) -> String {
    /// Going back further than this many bytes for the end of a word would lose too much.
    const LONGEST_WORD: usize = 80;
    let text = text.trim_end();
    let past_graphemes = text.grapheme_indices(true).nth(most_graphemes);
    let past_lines = text.match_indices('\n').nth(most_lines - 1);
    let Some(limit) = past_graphemes.into_iter().chain(past_lines).map(|(offset, _)| offset).min() else {
        return text.to_owned();
    };
    let word_ends = crate::text::line_breaks(text).map(|next| text[..next].trim_end().len());
    let last_end = word_ends.take_while(|&end| end <= limit).last();
    let cut = last_end.filter(|end| limit - end <= LONGEST_WORD).unwrap_or(limit);
    format!("{}{ELLIPSIS}", &text[..cut])
}

/// The stretches between breaks, each with the spaces that follow it.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    crate::text::line_breaks(text).map(move |end| {
        let word = &text[start..end];
        start = end;
        word
    })
}
