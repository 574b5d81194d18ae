use std::collections::BTreeMap;

use strum::{EnumIter, IntoStaticStr};

use super::{Answer, Mistake};
use crate::{
    game::{End, Interval},
    solve::{Cell, Progress, Table},
};

/// What the learner predicts about each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Question {
    #[default]
    Value,
    Inputs,
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Right(Cell),
    /// The first of a cell's two inputs has been found.
    RightInput(Interval),
    Shown(Cell),
    Wrong {
        cell: Cell,
        answer: Answer,
        mistakes: Vec<Mistake>,
    },
}

/// A walk through the table in which each cell appears only once it has been predicted.
#[derive(Clone, Debug)]
pub struct Quiz {
    pub question: Question,
    pub progress: Progress,
    /// The end whose input is being asked for.
    pub asking: End,
    pub feedback: Option<Feedback>,
    pub answered: usize,
    pub at_first_try: usize,
    missed: bool,
    stopped: bool,
    tally: BTreeMap<Mistake, usize>,
}

impl Quiz {
    pub fn new(question: Question, count: usize) -> Self {
        // A single pile has no inputs and no choice of end, and its value is only copied.
        let given = if question == Question::Value && count == 1 { 0 } else { count };
        Self {
            question,
            progress: Progress::by_length(count, given),
            asking: End::Left,
            feedback: None,
            answered: 0,
            at_first_try: 0,
            missed: false,
            stopped: false,
            tally: BTreeMap::new(),
        }
    }

    /// The cell in question, or `None` once the quiz is over.
    pub fn target(&self) -> Option<Interval> {
        self.progress.next().filter(|_| !self.stopped)
    }

    /// Whether `answer` is of the kind that is being asked for.
    pub fn accepts(&self, answer: Answer) -> bool {
        let fits = match answer {
            Answer::Value(_) => self.question == Question::Value,
            Answer::End(_) => self.question == Question::End,
            Answer::Input(end, _) => self.question == Question::Inputs && end == self.asking,
        };
        fits && self.target().is_some()
    }

    /// The cells to choose an input from: the two real ones, and the nearest that could be taken for them.
    pub fn offered_inputs(&self) -> Vec<Interval> {
        const OFFERED: usize = 4;
        let Some(target) = self.target() else { return Vec::new() };
        let l = target.left();
        let r = target.right();
        let nearby = [(l, r - 1), (l + 1, r), (l + 1, r - 1), (l, l), (r, r), (l - 1, r - 1), (l + 1, r + 1)];
        let mut cells = Vec::new();
        for cell in nearby.into_iter().filter_map(|(left, right)| Interval::new(left, right)) {
            if cell.right() <= self.progress.count && !cells.contains(&cell) && cells.len() < OFFERED {
                cells.push(cell);
            }
        }
        cells.sort();
        cells
    }

    pub fn answer(&mut self, table: &Table, answer: Answer) {
        let Some(target) = self.target().filter(|_| self.accepts(answer)) else { return };
        let cell = table.cell(target);
        if !answer.is_right(cell) {
            let mistakes = Mistake::behind(table.piles(), cell, answer);
            for &mistake in &mistakes {
                *self.tally.entry(mistake).or_default() += 1;
            }
            self.missed = true;
            self.feedback = Some(Feedback::Wrong { cell, answer, mistakes });
        } else if let Answer::Input(End::Left, input) = answer {
            self.asking = End::Right;
            self.feedback = Some(Feedback::RightInput(input));
        } else {
            self.at_first_try += usize::from(!self.missed);
            self.move_on(Feedback::Right(cell));
        }
    }

    pub fn show_answer(&mut self, table: &Table) {
        if let Some(target) = self.target() {
            self.move_on(Feedback::Shown(table.cell(target)));
        }
    }

    fn move_on(&mut self, feedback: Feedback) {
        self.progress.filled += 1;
        self.answered += 1;
        self.asking = End::Left;
        self.missed = false;
        self.feedback = Some(feedback);
    }

    /// A cell that has had a wrong answer counts as asked, even if it is left there.
    pub fn stop(&mut self) {
        self.answered += usize::from(std::mem::take(&mut self.missed));
        self.stopped = true;
    }

    /// The mistakes that fitted any wrong answer, the commonest first.
    pub fn mistakes(&self) -> Vec<(Mistake, usize)> {
        let mut made: Vec<_> = self.tally.clone().into_iter().collect();
        made.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
        made
    }
}
