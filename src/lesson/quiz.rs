use super::{Answer, Mistake};
use crate::{
    game::{End, Interval},
    solve::{Cell, Progress, Table},
};

/// What the learner predicts about each cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Question {
    #[default]
    Value,
    Inputs,
    End,
}

impl Question {
    pub const ALL: [Self; 3] = [Self::Value, Self::Inputs, Self::End];

    pub fn name(self) -> &'static str {
        match self {
            Self::Value => "value",
            Self::Inputs => "inputs",
            Self::End => "end",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Feedback {
    Right(Cell),
    Shown(Cell),
    Wrong { cell: Cell, answer: Answer, mistakes: Vec<Mistake> },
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
    tally: [usize; Mistake::ALL.len()],
}

impl Quiz {
    pub fn new(question: Question, count: usize) -> Self {
        // A single pile has no inputs and no choice of end.
        let given = if question == Question::Value { 0 } else { count };
        Self {
            question,
            progress: Progress::by_length(count, given),
            asking: End::Left,
            feedback: None,
            answered: 0,
            at_first_try: 0,
            missed: false,
            stopped: false,
            tally: Default::default(),
        }
    }

    /// The cell in question, or `None` once the quiz is over.
    pub fn target(&self) -> Option<Interval> {
        self.progress.next().filter(|_| !self.stopped)
    }

    pub fn answer(&mut self, table: &Table, answer: Answer) {
        let Some(cell) = self.target().map(|target| table.cell(target)) else { return };
        match (self.question, answer) {
            (Question::Value, Answer::Value(_)) | (Question::End, Answer::End(_)) => {}
            (Question::Inputs, Answer::Input(end, _)) if end == self.asking => {}
            _ => return,
        }
        if !answer.is_right(cell) {
            let mistakes = Mistake::behind(table.piles(), cell, answer);
            mistakes.iter().for_each(|&mistake| self.tally[mistake as usize] += 1);
            self.missed = true;
            self.feedback = Some(Feedback::Wrong { cell, answer, mistakes });
        } else if matches!(answer, Answer::Input(End::Left, _)) {
            self.asking = End::Right;
            self.feedback = None;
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
        (self.asking, self.missed, self.feedback) = (End::Left, false, Some(feedback));
    }

    pub fn stop(&mut self) {
        self.stopped = true;
    }

    /// The mistakes that fitted any wrong answer, the commonest first.
    pub fn mistakes(&self) -> Vec<(Mistake, usize)> {
        let mut made: Vec<_> = Mistake::ALL.into_iter().zip(self.tally).filter(|&(_, times)| times > 0).collect();
        made.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
        made
    }
}
