//! Stepping through the table, the call tree and the quiz.

use super::{App, Desk, Entry};
use crate::{
    game::Interval,
    lesson::{Answer, Question, Quiz},
    play::random_classic,
    solve::{Method, Order},
};

#[derive(Clone, Copy, Debug)]
pub enum StepAction {
    Forward,
    Back,
    /// A whole turn of the outer loop, or a whole subtree.
    PassForward,
    PassBack,
    Start,
    End,
    To(u64),
    PlayPause,
    /// Steps a second.
    Speed(f64),
    Select(Option<Interval>),
    Order(Order),
    Method(Method),
}

#[derive(Clone, Copy, Debug)]
pub enum QuizAction {
    Start(Question),
    Answer(Answer),
    Show,
    Stop,
    /// A new row that exposes the mistake made most.
    FreshRow,
}

impl Desk {
    /// The current step and the last one.
    pub fn steps(&self) -> (u64, u64) {
        match self.call_tree() {
            Some(tree) => (self.call, tree.size(tree.root()) - 1),
            None => (self.progress().filled as u64, self.progress().total() as u64),
        }
    }

    /// Where a jump back and a jump forward land.
    fn passes(&self) -> (u64, u64) {
        let Some(tree) = self.call_tree() else {
            return (self.progress().pass_back() as u64, self.progress().pass_forward() as u64);
        };
        let mut stack = tree.stack(self.call);
        let past_subtree = stack.pop().map_or(0, |call| call.index + tree.size(call));
        (stack.pop().map_or(0, |parent| parent.index), past_subtree)
    }

    pub(super) fn go_to(&mut self, step: u64) {
        let step = step.min(self.steps().1);
        match self.call_tree() {
            Some(_) => self.call = step,
            None => self.filled = step as usize,
        }
        // The strip goes back to explaining the step.
        (self.selected, self.round.hint, self.round.why, self.round.demo, self.round.reviewed) =
            (None, 0, false, None, None);
    }
}

impl App {
    pub(super) fn step(&mut self, action: StepAction) {
        let in_view = self.shows_table();
        let desk = &mut self.desk;
        let (step, last) = desk.steps();
        let target = match action {
            StepAction::Speed(speed) => return self.settings.step_speed = speed,
            StepAction::Select(cell) => {
                (desk.round.hint, desk.round.why) = (0, false);
                return desk.selected = cell.filter(|cell| cell.right() <= desk.piles().count());
            }
            StepAction::Order(order) => return (desk.order, desk.filled, desk.selected) = (order, 0, None),
            StepAction::Method(method) => {
                return (desk.method, desk.call, desk.selected, desk.next_step_at) = (method, 0, None, None);
            }
            _ if !in_view || desk.solved.table.is_none() => return,
            StepAction::Forward if desk.in_quiz() => return self.quiz(QuizAction::Show),
            _ if desk.in_quiz() => return,
            StepAction::PlayPause => {
                if desk.next_step_at.take().is_none() {
                    desk.go_to(if step == last { 0 } else { step });
                    desk.next_step_at = Some(self.now);
                }
                return;
            }
            StepAction::Forward => step + 1,
            StepAction::Back => step.saturating_sub(1),
            StepAction::PassForward => desk.passes().1,
            StepAction::PassBack => desk.passes().0,
            StepAction::Start => 0,
            StepAction::End => last,
            StepAction::To(step) => step,
        };
        desk.next_step_at = None;
        desk.go_to(target);
    }

    pub(super) fn tick_steps(&mut self) {
        let Some(due) = self.desk.next_step_at.filter(|&due| due <= self.now) else { return };
        let speed = self.settings.step_speed;
        let steps = ((self.now - due) * speed).floor() + 1.0;
        let (step, last) = self.desk.steps();
        let target = step.saturating_add(steps as u64);
        self.desk.go_to(target);
        self.desk.next_step_at = (target < last).then_some(due + steps / speed);
    }

    pub(super) fn quiz(&mut self, action: QuizAction) {
        let Desk { quiz, solved, .. } = &mut self.desk;
        let Some(table) = &solved.table else { return };
        match action {
            QuizAction::Start(question) => *quiz = Quiz::new(question, solved.piles.count()),
            QuizAction::Answer(answer) => quiz.answer(table, answer),
            QuizAction::Show => quiz.show_answer(table),
            QuizAction::Stop => quiz.stop(),
            QuizAction::FreshRow => {
                let piles = match quiz.mistakes().first() {
                    Some((mistake, _)) => mistake.exposing_row(&mut self.dice),
                    None => random_classic(solved.piles.count().clamp(4, 6), &mut self.dice),
                };
                *quiz = Quiz::new(quiz.question, solved.piles.count());
                self.try_out(Entry::trial(piles));
            }
        }
    }
}
