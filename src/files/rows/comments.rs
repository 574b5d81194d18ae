//! Comments, as the common languages write them.

/// The length of the comment that starts `text`, if one does. `#N/A` is not a comment.
pub fn length(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [b'/', b'/', ..] | [b'#'] | [b'#', b' ' | b'#' | b'\t' | b'\n', ..] => {
            Some(text.find('\n').unwrap_or(text.len()))
        }
        [b'/', b'*', ..] => Some(text[2..].find("*/").map_or(text.len(), |end| end + 4)),
        _ => None,
    }
}

/// `text` from the first thing in it that is neither spacing nor a comment.
pub fn skip_leading(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        match length(text) {
            Some(length) => text = &text[length..],
            None => return text,
        }
    }
}

/// Whether a `#` or a `/` after `before` is part of a word, as in `https://`, `src/*.rs` or `C#`.
pub fn is_inside_word(before: &str, rest: &str) -> bool {
    if rest.starts_with("//") {
        before.strip_suffix(':').is_some_and(|scheme| scheme.ends_with(|c: char| c.is_ascii_alphabetic()))
    } else {
        before.ends_with(|c: char| c.is_ascii_alphabetic() || matches!(c, '.' | '*' | '"'))
    }
}

/// The length of the rest of the address or word that starts `text`.
pub fn word_length(text: &str) -> usize {
    text.find([' ', '\t', '\n', '(', ')', '[', ']', '{', '}', '"', '\'']).unwrap_or(text.len())
}

/// `line` up to its comment.
pub fn strip(line: &str) -> &str {
    let mut marks = line.match_indices(['#', '/']).map(|(at, _)| line.split_at(at));
    let starts_comment = |rest: &str| rest.starts_with("//") || rest.starts_with("# ");
    let comment = marks.find(|(before, rest)| starts_comment(rest) && !is_inside_word(before, rest));
    comment.map_or(line, |(before, _)| before)
}

/// What begins each line of a comment or a quotation, such as `//`, or ` * ` in a block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Margin(char);

impl Margin {
    pub fn of(line: &str) -> Option<Self> {
        match line.trim_start().as_bytes() {
            [b'/', b'/', ..] => Some(Self('/')),
            [b'-', b'-', ..] => Some(Self('-')),
            [b'*'] | [b'*', b' ' | b'\t' | b'\n', ..] => Some(Self('*')),
            [mark @ (b'#' | b'%' | b';' | b'>'), ..] => Some(Self(char::from(*mark))),
            _ => None,
        }
    }

    /// `line` without this margin, or whole if it has another.
    pub fn strip(self, line: &str) -> &str {
        if Self::of(line) != Some(self) {
            return line;
        }
        let rest = line.trim_start().trim_start_matches(self.0);
        rest.strip_prefix('!').unwrap_or(rest)
    }

    /// `text` with spaces in place of this margin.
    pub fn blank_out(self, text: &str) -> String {
        let mut blanked = String::with_capacity(text.len());
        for line in text.split_inclusive('\n') {
            let rest = self.strip(line);
            blanked.extend(std::iter::repeat_n(' ', line.len() - rest.len()));
            blanked.push_str(rest);
        }
        blanked
    }
}

/// Where a block comment or a long string ends in `line`.
pub fn block_end(line: &str) -> Option<usize> {
    const CLOSERS: [&str; 7] = ["*/", "\"\"\"", "'''", "-->", "-}", "*)", "=end"];
    if !line.bytes().any(|byte| matches!(byte, b'*' | b'"' | b'\'' | b'>' | b'}' | b'=')) {
        return None;
    }
    CLOSERS.iter().filter_map(|closer| line.find(closer)).min()
}
