//! Breaking text into lines by Unicode's rules. egui's own would let a Chinese line end in an opening bracket.

use unicode_segmentation::UnicodeSegmentation;

/// `text` with a line end wherever the next word would pass `width`.
pub fn wrapped(text: &str, width: f32, width_of: impl Fn(&str) -> f32) -> String {
    if !text.contains('\n') && width_of(text) <= width {
        return text.to_owned();
    }
    let mut result = String::new();
    let mut used = 0.0;
    let mut start = 0;
    for end in crate::text::line_breaks(text) {
        let word = &text[start..end];
        if used > 0.0 && used + width_of(word.trim_end()) > width {
            result.truncate(result.trim_end_matches(' ').len());
            result.push('\n');
            used = 0.0;
        }
        result += word;
        used = if word.ends_with('\n') { 0.0 } else { used + width_of(word) };
        start = end;
    }
    result
}

/// `text` if it fits in `width`, and else its start and an ellipsis. The cut comes between words where it can.
pub fn shortened(text: &str, width: f32, width_of: impl Fn(&str) -> f32) -> String {
    if width_of(text) <= width {
        return text.to_owned();
    }
    let cut = |end: usize| format!("{}…", text[..end].trim_end());
    let fits = |end: &usize| width_of(&cut(*end)) <= width;
    let between_words = crate::text::line_breaks(text).take_while(fits).last();
    let between_letters = || text.grapheme_indices(true).map(|(end, _)| end).take_while(fits).last();
    cut(between_words.or_else(between_letters).unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::wrapped;

    #[test]
    fn a_line_never_ends_in_an_opening_bracket_or_inside_a_cells_name() {
        let lines = |text, width| wrapped(text, width, |word| word.chars().count() as f32);
        assert_eq!(lines("先手取（左端）一堆。", 4.0), "先手取\n（左端）\n一堆。");
        assert_eq!(lines("So f[1][3] is 4.\nYes.", 8.0), "So\nf[1][3]\nis 4.\nYes.");
    }
}
