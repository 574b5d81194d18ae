//! Tells source code from data and prose, since most numbers in a program are not piles.

use super::{comments, number::Tally, source::head};

/// A program shows itself early, and a longer text is mostly data.
const SAMPLE_BYTES: usize = 32 << 10;

const KEYWORDS: [&str; 31] = [
    "class", "const", "def", "else", "fn", "for", "from", "fun", "func", "function", "if", "impl", "import", "int",
    "let", "local", "long", "object", "package", "private", "pub", "public", "struct", "use", "void", "return",
    "static", "using", "val", "var", "while",
];

pub fn is_program(text: &str) -> bool {
    let lines = || head(text, SAMPLE_BYTES).lines().map(str::trim).filter(|line| !line.is_empty());
    let is_data = |line: &str| !line.starts_with(['[', '{', '(']) && Tally::of(line).is_only_numbers();
    match lines().filter(|line| is_statement(line)).take(2).count() {
        0 => false,
        // One line may be a title that happens to look like code, or all that was pasted.
        1 => lines().nth(1).is_some() && !lines().any(is_data),
        _ => true,
    }
}

fn is_statement(line: &str) -> bool {
    if line.starts_with("#include") || line.starts_with("#define") || line.starts_with("#!/") {
        return true;
    }
    if !line.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
        return false;
    }
    let code = comments::strip(line).trim_end();
    let first_word = code.split([' ', '(']).next().unwrap_or(code);
    let has_syntax = code.contains(['(', '[', '{', '=']) || code.ends_with([';', ':']);
    let is_short = code.split(' ').count() == 2;
    let calls = code.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphanumeric() && pair[1] == b'(');
    let assigns = code.contains(" = ");
    if KEYWORDS.contains(&first_word) {
        return (has_syntax && !code.ends_with('.'))
            || (is_short && matches!(first_word, "import" | "package" | "return"));
    }
    let is_one_call = code.ends_with(')') && code.split('(').next() == Some(first_word);
    (code.ends_with([';', '{']) && (calls || assigns)) || (calls && (assigns || is_one_call))
}
