//! Finds the bracketed lists that are rows, among subscripts, calls and prose.

use std::collections::VecDeque;

use super::{
    brackets::{Bracket, Brackets, Likelihood},
    cells::{self, Within},
    comments, computed,
    context::Target,
    found::{Found, Stretch},
    line_kind,
    number::Tally,
    source::{Refusal, Source, range_in},
};
use crate::files::{Fault, MAX_PUZZLES, WarningKind, error::quote, plain};

const MAX_DEPTH: usize = 16;
/// Counting those that are rows only if no other is.
const MAX_LISTS: usize = 10 * MAX_PUZZLES;

pub struct List<'a> {
    /// What stands between its brackets.
    pub inner: &'a str,
    pub is_in_title: bool,
    /// Unlike a pair of years, or a remark in round brackets.
    pub looks_like_a_row: bool,
    likelihood: Likelihood,
    is_single: bool,
    /// By a list that is named as a row.
    is_outranked: bool,
    flaw: Option<Flaw>,
}

/// Why a list that is taken for a row must be refused.
#[derive(Clone, Copy)]
enum Flaw {
    ClosedByAnother(Bracket),
    /// `vec![5; 4]` repeats, and `[1 2; 3 4]` is a matrix.
    Semicolon,
}

/// The lists that are rows. With none, the text is to be read in some other way.
pub fn find(source: Source<'_>, is_program: bool) -> Result<Vec<List<'_>>, Refusal> {
    let mut scanner = Scanner { source, is_program, open: VecDeque::new(), lists: Vec::new(), sure: 0 };
    scanner.scan()?;
    let Scanner { mut lists, sure, .. } = scanner;
    let least = if sure > 0 || is_program { Likelihood::Sure } else { Likelihood::Possible };
    lists.retain(|list| list.likelihood >= least);
    // `[1]` is a row beside other lists, but a footnote beside lines of numbers.
    let are_weak = lists.iter().all(|list| list.is_single || list.likelihood != Likelihood::Sure);
    if !lists.is_empty() && are_weak && !is_program && line_kind::has_bare_numbers(source.text()) {
        lists.clear();
    }
    if lists.len() > 1 {
        prefer_named(source, &mut lists, is_program);
    }
    Ok(lists)
}

/// In code, a list named `piles` outranks the others. A list that prose mentions keeps its place.
fn prefer_named(source: Source, lists: &mut [List], is_program: bool) {
    let text = source.text();
    let mut targets = Vec::with_capacity(lists.len());
    let mut previous_end = 0;
    for list in lists.iter() {
        let range = range_in(text, list.inner);
        // The members of a list of lists share its name.
        let is_sibling = text[previous_end..range.start].bytes().all(|byte| b"[]{}(), \t\n".contains(&byte));
        let shared = targets.last().copied().filter(|_| is_sibling);
        targets.push(shared.unwrap_or_else(|| Target::of(&text[..range.start], source.problem)));
        previous_end = range.end;
    }
    if targets.contains(&Target::Row) {
        for (list, target) in lists.iter_mut().zip(targets) {
            list.is_outranked = target == Target::Other || (is_program && target == Target::Nothing);
        }
    }
}

pub fn read(source: Source, lists: &[List], is_program: bool) -> Result<Found, Refusal> {
    let text = source.text();
    let mut found = Found::default();
    let mut sizes = Vec::new();
    let mut has_words_around = false;
    let mut previous_end = 0;
    if let Some(list) = lists.iter().find(|list| list.is_outranked) {
        found.warn(WarningKind::Unnamed { quote: quote(list.inner) }, Some(source.offset(list.inner)));
    }
    for list in lists.iter().filter(|list| !list.is_outranked) {
        let range = range_in(text, list.inner);
        if let Some(flaw) = list.flaw {
            return Err(refuse_flawed(source, list, flaw));
        }
        if let Some(code) = computed::code_around(source, range.start - 1..range.end + 1, is_program) {
            return Err(source.refuse(Fault::Computed(quote(code)), code));
        }
        sizes.clear();
        cells::read(source, list.inner, Within::List, &mut sizes)?;
        let start = source.offset(list.inner);
        found.push(&sizes, Some(start))?;
        if list.inner.trim_start().starts_with(',') {
            found.warn(WarningKind::EmptyEndCell, Some(start));
        }
        found.stretches.push(Stretch { bytes: start..start + range.len(), piles: sizes.len() });
        has_words_around = has_words_around || text[previous_end..range.start].contains(char::is_alphabetic);
        previous_end = range.end;
    }
    let has_words_after = text[previous_end..].contains(char::is_alphabetic);
    Ok(if has_words_around || has_words_after { found.picked_out() } else { found })
}

fn refuse_flawed(source: Source, list: &List, flaw: Flaw) -> Refusal {
    let text = source.text();
    let range = range_in(text, list.inner);
    match flaw {
        Flaw::ClosedByAnother(bracket) => source.refuse(Fault::Unclosed(bracket.closer()), &text[range.start - 1..]),
        Flaw::Semicolon => source.refuse(Fault::NotANumber(quote(list.inner)), list.inner),
    }
}

#[derive(Clone, Copy)]
struct Opener {
    at: usize,
    /// How many lists had been found before it.
    lists_before: usize,
    holds_list: bool,
}

struct Scanner<'a> {
    source: Source<'a>,
    is_program: bool,
    open: VecDeque<Opener>,
    lists: Vec<List<'a>>,
    sure: usize,
}

impl<'a> Scanner<'a> {
    fn scan(&mut self) -> Result<(), Refusal> {
        let text = self.source.text();
        let is_mark = |byte| matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')' | b'#' | b'/');
        let mut at = 0;
        while let Some(skipped) = plain::find(&text.as_bytes()[at..], is_mark) {
            at += skipped;
            let (before, rest) = text.split_at(at);
            let mut length = 1;
            match rest.as_bytes()[0] {
                b'#' | b'/' if comments::is_inside_word(before, rest) => length = comments::word_length(rest),
                b'#' | b'/' => length = comments::length(rest).unwrap_or(1),
                b'[' | b'{' | b'(' => self.open(at)?,
                _ => self.close(at)?,
            }
            at += length;
        }
        match self.open.iter().rev().find(|opener| self.is_cut_off(opener)) {
            Some(opener) => {
                Err(self.source.refuse(Fault::Unclosed(self.bracket(opener.at).closer()), &text[opener.at..]))
            }
            None => Ok(()),
        }
    }

    fn bracket(&self, at: usize) -> Bracket {
        Bracket::of(self.source.text().as_bytes()[at])
    }

    fn brackets(&self, open: usize, close: usize) -> Brackets<'a> {
        let text = self.source.text();
        let after = text.get(close + 1..).unwrap_or_default();
        Brackets {
            before: &text[..open],
            bracket: self.bracket(open),
            inner: &text[open + 1..close],
            after,
            problem: self.source.problem,
        }
    }

    /// Prose and code leave brackets unmatched, so the oldest is forgotten. Only a solid run of them is refused.
    fn open(&mut self, at: usize) -> Result<(), Refusal> {
        if self.open.len() == MAX_DEPTH
            && let Some(oldest) = self.open.pop_front()
            && at - oldest.at <= 2 * MAX_DEPTH
        {
            return Err(self.source.refuse(Fault::NestedTooDeep, &self.source.text()[at..]));
        }
        self.open.push_back(Opener { at, lists_before: self.lists.len(), holds_list: false });
        Ok(())
    }

    fn close(&mut self, at: usize) -> Result<(), Fault> {
        let Some(opener) = self.open.pop_back() else { return Ok(()) };
        let brackets = self.brackets(opener.at, at);
        let mut holds_list = opener.holds_list;
        if holds_list {
            self.promote_members(&opener, brackets.inner);
        } else if let Some(list) = self.list_in(&brackets, self.bracket(at)) {
            // `(3)` among piles is an accountant's minus, for the list around it to refuse.
            holds_list = !(list.is_single && brackets.bracket == Bracket::Round);
            self.push(list);
        }
        if let Some(outer) = self.open.back_mut() {
            outer.holds_list |= holds_list;
        }
        if self.sure > MAX_PUZZLES || self.lists.len() > MAX_LISTS { Err(Fault::TooManyPuzzles) } else { Ok(()) }
    }

    fn push(&mut self, list: List<'a>) {
        // Only the innermost lists are rows, so none overlaps another.
        let start = self.source.offset(list.inner);
        while let Some(inside) = self.lists.pop_if(|last| self.source.offset(last.inner) > start) {
            self.sure -= usize::from(inside.likelihood == Likelihood::Sure);
        }
        self.sure += usize::from(list.likelihood == Likelihood::Sure);
        self.lists.push(list);
    }

    fn list_in(&self, brackets: &Brackets<'a>, closed_by: Bracket) -> Option<List<'a>> {
        let verdict = brackets.judge(self.is_program)?;
        let mut likelihood = verdict.likelihood;
        let flaw = if closed_by != brackets.bracket {
            // `[1, 5)` is an interval.
            if verdict.items <= 2 {
                likelihood = likelihood.min(Likelihood::Possible);
            }
            Some(Flaw::ClosedByAnother(brackets.bracket))
        } else {
            let is_matrix_row = |first: &str| Tally::of(first).numbers > 1 && !first.contains(',');
            let repeats = |(first, _)| brackets.before.ends_with('!') || is_matrix_row(first);
            brackets.inner.split_once(';').is_some_and(repeats).then_some(Flaw::Semicolon)
        };
        Some(List {
            inner: brackets.inner,
            is_in_title: verdict.is_in_title,
            looks_like_a_row: verdict.items > 2 && brackets.bracket != Bracket::Round,
            likelihood,
            is_single: verdict.items == 1,
            is_outranked: false,
            flaw,
        })
    }

    /// In a list of lists where one is surely a row, all are.
    fn promote_members(&mut self, opener: &Opener, inner: &str) {
        let members = self.lists.get_mut(opener.lists_before..).unwrap_or_default();
        let is_sure = |list: &List| list.likelihood == Likelihood::Sure;
        if members.iter().all(is_sure) || !members.iter().any(is_sure) || inner.contains(char::is_alphabetic) {
            return;
        }
        for member in members.iter_mut().filter(|member| !is_sure(member)) {
            member.likelihood = Likelihood::Sure;
            self.sure += 1;
        }
    }

    fn is_cut_off(&self, opener: &Opener) -> bool {
        let brackets = self.brackets(opener.at, self.source.text().len());
        // In a program, an unclosed bracket is more often one whose `//` was a division.
        if opener.holds_list {
            let inner = brackets.inner.trim_start();
            let starts_with_list = inner.starts_with(['[', '{']);
            let starts_like_rows = !inner.starts_with(char::is_alphabetic);
            return brackets.bracket == Bracket::Square && (starts_with_list || (starts_like_rows && !self.is_program));
        }
        brackets.judge(self.is_program).is_some_and(|verdict| verdict.likelihood == Likelihood::Sure)
    }
}
