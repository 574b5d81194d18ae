//! Breaking text into lines by Unicode's rules. egui's own would let a Chinese line end in an opening bracket.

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
