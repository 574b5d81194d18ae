//! Reads the sums in a text as a student would, and works them out.

use crate::{game::Interval, problem::Goal, solve::Solution};

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Number(i64),
    /// A cell by its name, with the table's value for it.
    Cell(i64),
    Function(Goal),
    Sign(char),
    /// A word, a variable or a full stop, which ends an expression.
    Other,
}

/// The number that starts `text`, with any thousands marks, and what follows it.
fn number(text: &str) -> Option<(i64, &str)> {
    let (sign, text) = text.strip_prefix('−').map_or((1, text), |rest| (-1, rest));
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(text);
    while end > 0 && text[end..].strip_prefix(',').is_some_and(|group| digits(group) == 3) {
        end += 4;
    }
    Some((sign * text[..end].replace(',', "").parse::<i64>().ok()?, &text[end..]))
}

fn cell(text: &str) -> Option<(Interval, &str)> {
    let (left, rest) = number(text.strip_prefix("f[")?)?;
    let (right, rest) = number(rest.strip_prefix("][")?)?;
    Some((Interval::new(left as usize, right as usize)?, rest.strip_prefix(']')?))
}

fn tokens(mut text: &str, table: Option<&Solution>) -> Vec<Token> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let (token, rest) = if let Some((cell, rest)) = cell(text) {
            (table.map_or(Token::Other, |table| Token::Cell(table.value(cell))), rest)
        } else if let Some(rest) = text.strip_prefix("max") {
            (Token::Function(Goal::Most), rest)
        } else if let Some(rest) = text.strip_prefix("min") {
            (Token::Function(Goal::Least), rest)
        } else if let Some((value, rest)) = number(text).filter(|(_, rest)| !rest.starts_with("..")) {
            (Token::Number(value), rest)
        } else if first.is_ascii_alphanumeric() {
            // Names such as `A2..4`, and positions such as `2..4`.
            (Token::Other, text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '.'))
        } else {
            (if "+−×/(),=".contains(first) { Token::Sign(first) } else { Token::Other }, &text[first.len_utf8()..])
        };
        tokens.push(token);
        text = rest.trim_start();
    }
    tokens
}

/// Those that are values, and not parts of names or of intervals.
pub fn numbers(text: &str) -> Vec<i64> {
    tokens(text, None)
        .into_iter()
        .filter_map(|it| if let Token::Number(value) = it { Some(value) } else { None })
        .collect()
}

struct Parser<'a>(&'a [Token]);

impl Parser<'_> {
    fn takes(&mut self, sign: char) -> bool {
        self.0.first() == Some(&Token::Sign(sign)) && self.0.split_off_first().is_some()
    }

    fn sum(&mut self) -> Option<i64> {
        let mut value = self.product()?;
        loop {
            if self.takes('+') {
                value += self.product()?;
            } else if self.takes('−') {
                value -= self.product()?;
            } else {
                return Some(value);
            }
        }
    }

    fn product(&mut self) -> Option<i64> {
        let mut value = self.atom()?;
        loop {
            if self.takes('×') {
                value *= self.atom()?;
            } else if self.takes('/') {
                value = value.checked_div(self.atom()?)?;
            } else {
                return Some(value);
            }
        }
    }

    fn atom(&mut self) -> Option<i64> {
        let value = match *self.0.split_off_first()? {
            Token::Number(value) | Token::Cell(value) => return Some(value),
            Token::Sign('(') => self.sum()?,
            Token::Function(goal) if self.takes('(') => {
                let mut value = self.sum()?;
                while self.takes(',') {
                    value = goal.best_of([value, self.sum()?], |&it| it)?;
                }
                value
            }
            _ => return None,
        };
        self.takes(')').then_some(value)
    }
}

/// Expressions with `=` between them, or one expression alone.
pub struct Chain {
    pub values: Vec<i64>,
    pub adds: bool,
}

/// Cells stand for their values in `table`, and without one for nothing.
pub fn chains(text: &str, table: Option<&Solution>) -> Vec<Chain> {
    let tokens = tokens(text, table);
    let mut rest = &tokens[..];
    let mut chains = Vec::new();
    while !rest.is_empty() {
        let start = rest;
        let mut values = Vec::new();
        let mut parser = Parser(rest);
        while let Some(value) = parser.sum() {
            values.push(value);
            rest = parser.0;
            if !parser.takes('=') {
                break;
            }
        }
        if values.is_empty() {
            rest = &rest[1..];
        } else {
            chains.push(Chain { values, adds: start[..start.len() - rest.len()].contains(&Token::Sign('+')) });
        }
    }
    chains
}
