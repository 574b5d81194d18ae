//! The headings of a problem page: `Input:`, `=== Sample #1 Output ===`, `输入样例`.

pub const INPUT: [&str; 5] = ["input", "stdin", "输入", "輸入", "入力"];
pub const OUTPUT: [&str; 5] = ["output", "stdout", "输出", "輸出", "出力"];
const SAMPLE: [&str; 14] = [
    "sample", "example", "testcase", "test", "case", "standard", "样例", "樣例", "示例", "范例", "範例", "测试",
    "測試", "例",
];
const OTHER_SECTIONS: [&str; 17] = [
    "explanation",
    "constraints",
    "note",
    "expected",
    "answer",
    "result",
    "hint",
    "follow",
    "解释",
    "解釋",
    "提示",
    "说明",
    "說明",
    "数据",
    "數據",
    "预期",
    "預期",
];

pub struct Label<'a> {
    /// What follows it on its line.
    pub rest: &'a str,
    /// A heading of one word, which more often describes the input than gives it.
    pub is_bare: bool,
}

impl<'a> Label<'a> {
    pub fn input(line: &'a str) -> Option<Self> {
        Self::read(line, &INPUT)
    }

    pub fn output(line: &'a str) -> Option<Self> {
        Self::read(line, &OUTPUT)
    }

    fn read(line: &'a str, words: &[&str]) -> Option<Self> {
        let start = undecorated(line);
        let mut rest = start;
        // Twice, for `Test case 1`.
        for _ in 0..2 {
            if let Some(numbered) = after(rest, &SAMPLE) {
                rest = undecorated(skip_number(numbered).trim_start_matches([':', '.', ',', ')']));
            }
        }
        let names_a_sample = rest.len() < start.len();
        let after_word = after(rest, words)?;
        let tail = skip_number(after(undecorated(after_word), &SAMPLE).unwrap_or(after_word));
        let is_heading = undecorated(tail).trim_start_matches(')').is_empty()
            || is_copy_button(tail)
            || (names_a_sample && after_word.trim_start().starts_with('('));
        if is_heading && !tail.trim_end().ends_with(['[', '{', '(']) {
            let is_bare = !names_a_sample && after_word.trim_matches([' ', '\t', '"', ';']).is_empty();
            return Some(Self { rest: &line[line.len()..], is_bare });
        }
        let value = tail.strip_prefix(':').or_else(|| tail.strip_prefix('=').filter(|value| is_literal(value)))?;
        Some(Self { rest: value.trim_start_matches(['*', '_', ' ']), is_bare: false })
    }
}

pub fn is_heading(line: &str) -> bool {
    let text = undecorated(line);
    [&INPUT[..], &OUTPUT, &SAMPLE, &OTHER_SECTIONS].iter().any(|words| after(text, words).is_some())
}

/// Judges put one beside each sample, and it comes along when the page is copied.
pub fn is_copy_button(text: &str) -> bool {
    after(undecorated(text), &["copy", "复制", "複製"]) == Some("")
}

/// `input = [5, 3]` gives an input, and `input = sys.stdin.readline` does not.
fn is_literal(value: &str) -> bool {
    !value.trim_start().starts_with(char::is_alphabetic)
}

/// Skips the rules, comment marks, Markdown and HTML tags around a label.
fn undecorated(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|c| is_spacing(c) || "=~+;%!\"'({".contains(c) || ('─'..='◿').contains(&c));
        let Some(tag) = text.strip_prefix('<') else { return text };
        let length = tag.bytes().take(80).position(|byte| byte == b'>').filter(|_| !tag.starts_with(['!', '<']));
        text = length.map_or(tag, |length| &tag[length + 1..]);
    }
}

fn is_spacing(c: char) -> bool {
    matches!(c, '[' | ']' | ' ' | '\t' | '*' | '#' | '>' | '/' | '_' | '-' | '`')
}

fn skip_number(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit() || is_spacing(c))
}

/// What follows whichever of `words` starts `text`.
fn after<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    })
}
