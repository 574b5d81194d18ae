//! A problem's input, checked against its limits.

use std::{
    collections::HashMap,
    fmt,
    sync::{Arc, OnceLock},
};

use unicode_segmentation::UnicodeSegmentation;

use super::{Candidate, Choice, Cost, Derivation, Items, Problem, Rules, TableShape};
use crate::game::{End, Interval, Piles};

/// Clones share the row.
///
/// Its *entries* are what the user writes, and its *items* what a cell's interval counts. They are the same, except
/// that n matrices take n + 1 entries.
#[derive(Clone, Debug)]
pub struct Row(Arc<Entries>);

#[derive(Debug)]
struct Entries {
    problem: Problem,
    /// In a line of text, equal letters have equal numbers.
    numbers: Arc<[i64]>,
    /// Empty for a row of numbers.
    text: String,
    /// Where each letter of `text` starts.
    letter_starts: Vec<u32>,
    /// The sum of the first so many positions.
    sums: OnceLock<Vec<i64>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowError {
    TooFew(Problem),
    TooMany {
        problem: Problem,
        count: usize,
    },
    /// `position` counts entries from 1.
    OutOfRange {
        problem: Problem,
        position: usize,
        size: i64,
    },
}

impl Row {
    /// For a problem about text, the numbers stand for letters: 1 is `a`.
    pub fn new(problem: Problem, numbers: &[i64]) -> Result<Self, RowError> {
        let rules = problem.rules();
        if rules.items == Items::Letters {
            return Self::of_text(problem, &numbers.iter().map(|&number| letter_for(number)).collect::<String>());
        }
        check_count(problem, numbers.len().saturating_sub(usize::from(rules.items == Items::Matrices)))?;
        match numbers.iter().position(|size| !rules.sizes.contains(size)) {
            Some(index) => Err(RowError::OutOfRange { problem, position: index + 1, size: numbers[index] }),
            None => Ok(Self::unchecked(problem, numbers.into())),
        }
    }

    /// A letter is one character as a reader sees it. `problem` must be about text.
    pub fn of_text(problem: Problem, text: &str) -> Result<Self, RowError> {
        assert!(!cfg!(test) || problem.rules().items == Items::Letters);
        check_count(problem, text.graphemes(true).count())?;
        let mut first_seen = HashMap::new();
        let numbers =
            (1..).zip(text.graphemes(true)).map(|(position, letter)| *first_seen.entry(letter).or_insert(position));
        let letter_starts = text.grapheme_indices(true).map(|(start, _)| start as u32).collect();
        Ok(Self(Arc::new(Entries {
            problem,
            numbers: numbers.collect(),
            text: text.into(),
            letter_starts,
            sums: OnceLock::new(),
        })))
    }

    /// For what is left of a row in mid-game, whose joined piles may be past the limit for one.
    pub fn unchecked(problem: Problem, numbers: Arc<[i64]>) -> Self {
        Self(Arc::new(Entries {
            problem,
            numbers,
            text: String::new(),
            letter_starts: Vec::new(),
            sums: OnceLock::new(),
        }))
    }

    /// A row of `count` items that all differ, for a count within the problem's limit.
    pub fn counting(problem: Problem, count: usize) -> Self {
        let entries = count + usize::from(problem.rules().items == Items::Matrices);
        Self::new(problem, &(1..=entries as i64).collect::<Vec<_>>()).expect("the count is within the limit")
    }

    pub fn problem(&self) -> Problem {
        self.0.problem
    }

    pub fn rules(&self) -> &'static Rules {
        self.problem().rules()
    }

    /// One for each entry.
    pub fn numbers(&self) -> &[i64] {
        &self.0.numbers
    }

    /// `None` for a row of numbers.
    pub fn text(&self) -> Option<String> {
        self.is_text().then(|| self.0.text.clone())
    }

    pub fn is_text(&self) -> bool {
        self.rules().items == Items::Letters
    }

    pub fn is_circle(&self) -> bool {
        self.rules().items == Items::PilesInCircle
    }

    /// The same row as the stone game's own type, if that is its problem.
    pub fn as_stones(&self) -> Option<Piles> {
        (self.problem() == Problem::Stones).then(|| Piles::checked(self.0.numbers.clone()))
    }

    pub fn entry_count(&self) -> usize {
        self.numbers().len()
    }

    /// The number of items: the recurrence's `n`.
    pub fn count(&self) -> usize {
        self.entry_count() - usize::from(self.rules().items == Items::Matrices)
    }

    pub fn shape(&self) -> TableShape {
        let count = self.count();
        TableShape { count: if self.is_circle() { 2 * count } else { count }, longest: count }
    }

    /// What the answer is for. For a circle that is the row written twice, which is no cell of the table.
    pub fn whole(&self) -> Interval {
        Interval::starting_at(1, self.shape().count)
    }

    /// The position in the first copy of a row that is written twice.
    pub fn wrapped(&self, position: usize) -> usize {
        if position > self.entry_count() { position - self.entry_count() } else { position }
    }

    /// The same items, starting in the first copy.
    pub fn wrapped_cell(&self, cell: Interval) -> Interval {
        Interval::starting_at(self.wrapped(cell.left()), cell.length())
    }

    /// Whether `cell` has the item at `position` of the first row, in either copy of a circle.
    pub fn holds(&self, cell: Interval, position: usize) -> bool {
        cell.contains(position) || cell.contains(position + self.count())
    }

    pub fn at(&self, position: usize) -> i64 {
        self.numbers()[self.wrapped(position) - 1]
    }

    /// An entry as it is written: a letter, or a number in plain digits.
    pub fn entry(&self, position: usize) -> String {
        let Entries { text, letter_starts, .. } = &*self.0;
        let Some(&start) = letter_starts.get(position - 1) else { return self.at(position).to_string() };
        text[start as usize..letter_starts.get(position).map_or(text.len(), |&end| end as usize)].into()
    }

    pub fn sum(&self, cell: Interval) -> i64 {
        let sums = self.0.sums.get_or_init(|| {
            let mut sums = vec![0];
            for position in 1..=self.shape().count {
                sums.push(sums[position - 1] + self.at(position));
            }
            sums
        });
        sums[cell.right()] - sums[cell.left() - 1]
    }

    /// The row of the entries at these positions, in this order.
    pub fn rearranged(&self, positions: &[usize]) -> Result<Self, RowError> {
        if self.is_text() {
            return Self::of_text(self.problem(), &positions.iter().map(|&at| self.entry(at)).collect::<String>());
        }
        Self::new(self.problem(), &positions.iter().map(|&at| self.at(at)).collect::<Vec<_>>())
    }

    /// With one entry taken out, and put back so that it is at `to`.
    pub fn moved(&self, from: usize, to: usize) -> Result<Self, RowError> {
        let mut positions: Vec<_> = (1..=self.entry_count()).filter(|&position| position != from).collect();
        positions.insert(to - 1, from);
        self.rearranged(&positions)
    }

    /// With one number changed, as far as the limits let it.
    pub fn resized(&self, position: usize, size: i64) -> Result<Self, RowError> {
        let sizes = &self.rules().sizes;
        let mut numbers = self.numbers().to_vec();
        numbers[position - 1] = size.clamp(*sizes.start(), *sizes.end());
        Self::new(self.problem(), &numbers)
    }

    /// What `choice` costs on `cell`, and the cells that it reads.
    pub fn candidate(&self, cell: Interval, choice: Choice) -> Candidate {
        match choice {
            Choice::Open(left) => {
                Candidate::new(choice, Cost::Nothing).plus(End::Left, Some(Interval::starting_at(left, self.count())))
            }
            _ => (self.rules().candidate)(self, cell, choice),
        }
    }

    /// What the recurrence tries at `cell`, in order.
    pub fn choices(&self, cell: Interval) -> Vec<Choice> {
        if self.shape().contains(cell) {
            (self.rules().choices)(self, cell)
        } else {
            (1..=self.count()).map(Choice::Open).collect()
        }
    }

    /// Works out `cell`, given a way `f` to read the cells of shorter intervals.
    pub fn derive(&self, cell: Interval, f: impl Fn(Interval) -> i64) -> Derivation {
        let mut candidates: Vec<_> =
            self.choices(cell).into_iter().map(|choice| self.candidate(cell, choice)).collect();
        // The cells lie far apart in memory. In a loop of their own, the processor waits for many of them at once.
        candidates.iter_mut().for_each(|candidate| candidate.read_in_place(&f));
        Derivation::new(cell, self.rules().goal, candidates)
    }
}

fn check_count(problem: Problem, count: usize) -> Result<(), RowError> {
    match count {
        0 => Err(RowError::TooFew(problem)),
        _ if count > problem.rules().most_items => Err(RowError::TooMany { problem, count }),
        _ => Ok(()),
    }
}

/// `a` to `z`, and then as many Chinese characters as any row needs.
fn letter_for(number: i64) -> char {
    let code = if (1..=26).contains(&number) { 0x60 + number } else { 0x4e00 + number.rem_euclid(20_000) };
    char::from_u32(code as u32).unwrap_or('?')
}

impl From<&Piles> for Row {
    fn from(piles: &Piles) -> Self {
        Self::unchecked(Problem::Stones, piles.shared())
    }
}

impl From<Piles> for Row {
    fn from(piles: Piles) -> Self {
        Self::from(&piles)
    }
}

impl PartialEq for Row {
    /// A row is most often compared with its own clone, and may be a million piles long.
    fn eq(&self, other: &Self) -> bool {
        let same_entries = || self.0.numbers == other.0.numbers && self.0.text == other.0.text;
        self.problem() == other.problem() && (Arc::ptr_eq(&self.0.numbers, &other.0.numbers) || same_entries())
    }
}

impl Eq for Row {}

impl fmt::Display for Row {
    /// `[3, 2, 2, 3]`, or the text itself.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.text() {
            Some(text) => f.write_str(&text),
            None => write!(f, "{:?}", self.numbers()),
        }
    }
}
