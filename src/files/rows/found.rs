//! The rows read so far, and what there is to say about them.

use std::{mem::discriminant, ops::Range};

use crate::{
    files::{
        Fault, FirstNumber, MAX_PUZZLES, ParseWarning, Puzzle, ReadError, Reading, WarningKind, error::Place, limits,
    },
    game::Piles,
    problem::{Items, Problem},
};

/// Bytes of the cleaned text that were read as piles.
pub struct Stretch {
    pub bytes: Range<usize>,
    pub piles: usize,
}

struct Warning {
    kind: WarningKind,
    offset: Option<usize>,
}

#[derive(Default)]
pub struct Found {
    rows: Vec<Piles>,
    /// Where each row starts, if it is written in one stretch.
    starts: Vec<Option<usize>>,
    warnings: Vec<Warning>,
    picked_out: bool,
    pub ambiguous: Option<FirstNumber>,
    /// Where the first dash that was read as a bullet stands.
    pub first_dash: Option<usize>,
    pub stretches: Vec<Stretch>,
}

impl Found {
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn rows(&self) -> &[Piles] {
        &self.rows
    }

    pub fn push(&mut self, sizes: &[i64], start: Option<usize>) -> Result<(), Fault> {
        if self.rows.len() == MAX_PUZZLES {
            return Err(Fault::TooManyPuzzles);
        }
        // Sizes were checked as they were read, where their place was known.
        let fault = if sizes.is_empty() { Fault::NoPiles } else { Fault::TooManyPiles };
        self.rows.push(Piles::new(sizes).map_err(|_| fault)?);
        self.starts.push(start);
        Ok(())
    }

    /// Only the first warning of each kind is kept.
    pub fn warn(&mut self, kind: WarningKind, offset: Option<usize>) {
        if self.warnings.iter().all(|known| discriminant(&known.kind) != discriminant(&kind)) {
            self.warnings.push(Warning { kind, offset });
        }
    }

    pub fn picked_out(self) -> Self {
        Self { picked_out: true, ..self }
    }

    pub fn append(&mut self, other: Self) -> Result<(), Fault> {
        if self.rows.len() + other.rows.len() > MAX_PUZZLES {
            return Err(Fault::TooManyPuzzles);
        }
        self.rows.extend(other.rows);
        self.starts.extend(other.starts);
        self.stretches.extend(other.stretches);
        self.picked_out |= other.picked_out;
        self.ambiguous = self.ambiguous.or(other.ambiguous);
        self.first_dash = self.first_dash.or(other.first_dash);
        for warning in other.warnings {
            self.warn(warning.kind, warning.offset);
        }
        Ok(())
    }

    /// Rows that are all pairs, as in `[[10, 20], [20, 30]]`, are more likely one chain's shapes than chains of one matrix.
    fn join_shapes(&mut self) {
        if self.rows.len() < 2 || self.rows.iter().any(|row| row.count() != 2) {
            return;
        }
        if let Some(index) = self.rows.windows(2).position(|pair| pair[0].at(2) != pair[1].at(1)) {
            return self.warn(WarningKind::ShapeDoesNotFit { number: index + 2 }, self.starts[index + 1]);
        }
        let dimensions: Vec<_> =
            [self.rows[0].at(1)].into_iter().chain(self.rows.iter().map(|shape| shape.at(2))).collect();
        if let Ok(chain) = Piles::new(dimensions) {
            self.rows = vec![chain];
        }
    }

    pub fn into_reading(mut self, text: &str, problem: Problem) -> Result<Reading, ReadError> {
        if problem.rules().items == Items::Matrices {
            self.join_shapes();
        }
        let puzzle = |(piles, start): (Piles, _)| match problem {
            Problem::Stones => Ok(Puzzle::new(piles)),
            _ => limits::numbers_as_row(problem, piles.sizes(), text, start).map(Puzzle::new),
        };
        let puzzles = self.rows.into_iter().zip(self.starts).map(puzzle).collect::<Result<_, _>>()?;
        let with_line =
            |Warning { kind, offset }| ParseWarning { kind, line: offset.map(|offset| Place::of(text, offset).line) };
        Ok(Reading {
            ambiguous: self.ambiguous,
            picked_out: self.picked_out,
            warnings: self.warnings.into_iter().map(with_line).collect(),
            ..Reading::of(puzzles)
        })
    }
}
