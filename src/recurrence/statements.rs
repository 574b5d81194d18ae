//! Gathers the tokens into statements, and respells what books print in the language's own signs.

use super::token::{Kind, Token};

/// The tokens of one statement, without its comments. A blank line has none.
pub struct Tokens {
    /// The line that it starts on, counted from 1.
    pub line: usize,
    pub tokens: Vec<Token>,
}

/// A line goes on while a bracket is open, if a later line closes it.
pub fn statements(tokens: &[Token]) -> Vec<Tokens> {
    let before_comment =
        |line: &[Token]| line.iter().take_while(|token| token.kind != Kind::Comment).cloned().collect();
    let lines: Vec<Vec<Token>> = tokens.split(|token| token.kind == Kind::LineEnd).map(before_comment).collect();
    let opened: Vec<isize> = lines.iter().map(|line| line.iter().map(depth_change).sum()).collect();
    let mut statements = Vec::new();
    let mut first = 0;
    while first < lines.len() {
        let mut open = 0;
        let closes = |&line: &usize| {
            open += opened[line];
            open <= 0
        };
        let last = (first..lines.len()).find(closes).unwrap_or(first);
        statements.push(Tokens { line: first + 1, tokens: respelt(lines[first..=last].concat()) });
        first = last + 1;
    }
    statements
}

pub fn depth_change(token: &Token) -> isize {
    match token.kind {
        Kind::Sign("(" | "[" | "{") => 1,
        Kind::Sign(")" | "]" | "}") => -1,
        _ => 0,
    }
}

/// A last `(i < j)` becomes `, i < j`, and `=` in a condition becomes `==`.
fn respelt(mut tokens: Vec<Token>) -> Vec<Token> {
    if let Some(opening) = closing_clause(&tokens) {
        tokens[opening].kind = Kind::Sign(",");
        tokens.pop();
    }
    // Outside a condition, `f[l][r] = f[r][l] = 0` must stay an error.
    let (mut depth, mut is_in_condition) = (0, false);
    for token in &mut tokens {
        depth += depth_change(token);
        match token.kind {
            Kind::Sign("if" | ",") if depth == 0 => is_in_condition = true,
            Kind::Sign("else") if depth == 0 => is_in_condition = false,
            Kind::Sign("=") if depth > 0 || is_in_condition => token.kind = Kind::Sign("=="),
            _ => {}
        }
    }
    tokens
}

/// Where a comparison in round brackets opens, if it ends the statement and stands apart from the value before it.
fn closing_clause(tokens: &[Token]) -> Option<usize> {
    tokens.last().filter(|last| last.kind == Kind::Sign(")"))?;
    let (mut depth, mut compares) = (0, false);
    let opening = tokens.iter().rposition(|token| {
        compares |= depth == -1 && matches!(token.kind, Kind::Sign("=" | "==" | "!=" | "<" | "<=" | ">" | ">="));
        depth += depth_change(token);
        depth == 0
    })?;
    let before = &tokens[opening.checked_sub(1)?];
    let ends_value = match &before.kind {
        Kind::Sign(sign) => [")", "]", "}", "∞"].contains(sign),
        // Any other name may be a function's, or the row's.
        Kind::Name(name) => before.span.end < tokens[opening].span.start && is_variable(name, tokens),
        kind => matches!(kind, Kind::Number(_)),
    };
    (compares && ends_value && tokens[opening].kind == Kind::Sign("(")).then_some(opening)
}

/// Whether it is `n`, or stands among the indices before the statement's `=`.
fn is_variable(name: &str, tokens: &[Token]) -> bool {
    let mut head = tokens.iter().skip(1).take_while(|token| token.kind != Kind::Sign("="));
    name == "n" || head.any(|token| matches!(&token.kind, Kind::Name(index) if index == name))
}
