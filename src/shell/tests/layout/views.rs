//! Every view outside the lesson, each reached by actions so that it opens in any language.

use egui::accesskit::Role;

use super::subject::Subject;
use crate::{
    app::{
        Action, App, BoardAction, Command, DealAction, EditAction, FileAction, Input, ModeName, Prompt, QuizAction,
        Settings, SettingsAction, StepAction, StrategyAction, UndoStep, ViewAction,
    },
    game::{Interval, Player, row},
    lesson::{Answer, BoardTab, Drill, Panel, Question, TableTab},
    play::{Challenge, Flaw, Level, Records, Seat, Strategy},
    shell::tests::Window,
    solve::{Method, Order, Parity},
    text::{Code, Notation},
};

#[derive(Clone)]
pub struct View {
    pub name: &'static str,
    pub subject: Subject,
    actions: Vec<Action>,
}

impl View {
    fn new(name: &'static str, subject: Subject) -> Self {
        Self { name, subject, actions: Vec::new() }
    }

    /// This view, to go on from under another name.
    fn then(&self, name: &'static str, subject: Subject) -> Self {
        Self { name, subject, actions: self.actions.clone() }
    }

    fn with(mut self, action: impl Into<Action>) -> Self {
        self.actions.push(action.into());
        self
    }

    fn with_row(self, sizes: impl IntoIterator<Item = i64>) -> Self {
        self.with(EditAction::Row(row(&Vec::from_iter(sizes)), UndoStep::New))
    }

    fn with_move(self, take: Command) -> Self {
        self.with(take).with(BoardAction::ComputerMove)
    }

    fn on(self, panel: Panel) -> Self {
        self.with(ViewAction::Front(panel))
    }
}

impl Window {
    /// Starts afresh, in the same language and at the same zoom.
    pub fn show_view(&mut self, view: &View, notation: Notation) {
        let current = self.app().settings();
        let settings = Settings { zoom: current.zoom, notation, ..Settings::default() };
        self.shell().app = App::new(settings, Records::default(), self.app().locale().lang, 7);

        for action in &view.actions {
            self.shell().dispatch(action.clone());
        }
        self.frames(3);
        // A scroll bar slides out over a few frames, and may then call for the other one.
        if !self.rects_of(Role::ScrollBar).is_empty() {
            self.wait(0.3);
        }
    }
}

pub fn all() -> Vec<View> {
    [of_the_table(), of_long_rows(), of_the_game(), of_parity_and_strategies(), of_messages()].concat()
}

fn of_the_table() -> Vec<View> {
    let first = View::new("first screen", Subject::Table);
    let filled = first.then("filled table", Subject::Table).with(Command::FillTable);
    let wrong = first.then("wrong order", Subject::Table).with(StepAction::Order(Order::LeftAscending));
    let quiz = first.then("quiz of values", Subject::Table).with(StepAction::Tab(TableTab::Quiz));
    let tree = first.then("call tree", Subject::Tree).with(StepAction::Tab(TableTab::Tree));
    vec![
        first.then("editor", Subject::Row).on(Panel::Piles),
        filled.then("maximised table", Subject::Table).with(ViewAction::ToggleMaximised(Panel::Table)),
        wrong.clone().with(Command::FillTable),
        wrong
            .then("wrong order in Java", Subject::Table)
            .with(Command::FillTable)
            .with(SettingsAction::Code(Code::Java)),
        quiz.clone().with(QuizAction::Answer(Answer::Value(3))),
        quiz.then("quiz of inputs", Subject::Table).with(QuizAction::Start(Question::Inputs)),
        quiz.then("quiz of ends", Subject::Table).with(QuizAction::Start(Question::End)).with(Command::TakeLeft),
        quiz.then("quiz's summary", Subject::Table).with(QuizAction::Answer(Answer::Value(3))).with(QuizAction::Stop),
        tree.clone().with(Command::FillTable),
        tree.then("memo", Subject::Tree).with(StepAction::Method(Method::Memo)).with(Command::FillTable),
        tree.then("call tree of 40", Subject::Tree).with_row(1..=40).with(Command::FillTable),
        first,
        filled,
    ]
}

fn of_long_rows() -> Vec<View> {
    let wide = View::new("19 piles of seven digits", Subject::Table)
        .with_row((1..=19).map(|pile| 1_000_000 + pile * 7_654_321 % 9_000_000))
        .with(Command::FillTable);
    let long = View::new("60 piles", Subject::Table).with_row((1..=60).map(|pile| pile * 37 % 23 + 1));
    vec![
        wide.then("seven digits on the board", Subject::Board).with_move(Command::TakeLeft).on(Panel::Board),
        wide.then("seven digits with parity", Subject::Row).with(Command::ToggleParity).on(Panel::Piles),
        long.then("60 piles on the board", Subject::Board).with_move(Command::TakeLeft).on(Panel::Board),
        long.with(StepAction::To(700)),
        wide,
    ]
}

fn of_the_game() -> Vec<View> {
    let game = View::new("hint", Subject::Board).on(Panel::Board);
    let lost = View::new("", Subject::Board).with_move(Command::TakeRight).with_move(Command::TakeLeft);
    let play = View::new("Play", Subject::Board).with(ViewAction::Mode(ModeName::Play)).with(DealAction::Chosen {
        level: Level::Medium,
        count: 6,
        seed: Some(83_093),
    });
    let played = (0..3).fold(play.then("Play, finished", Subject::Board), |view, _| view.with_move(Command::TakeLeft));
    vec![
        game.clone().with_move(Command::TakeRight).with(Command::Hint),
        game.then("second seat", Subject::Board).with(BoardAction::SwapSeats),
        game.then("match", Subject::Board).with(BoardAction::Seat(Player::First, Seat::Computer(Strategy::Greedy))),
        lost.then("finished game", Subject::Board).on(Panel::Board),
        lost.then("review", Subject::Board).with(BoardAction::Tab(BoardTab::Review)),
        lost.then("review's table", Subject::Board).with(BoardAction::Tab(BoardTab::Review)).on(Panel::Table),
        View::new("play-out", Subject::Board)
            .with(Command::FillTable)
            .with(BoardAction::PlayOut(Interval::starting_at(2, 3))),
        played.then("Play, review", Subject::Board).with(BoardAction::Tab(BoardTab::Review)),
        played.then("deal in Explore", Subject::Board).with(ViewAction::Mode(ModeName::Explore)).on(Panel::Board),
        play,
        played,
    ]
}

fn of_parity_and_strategies() -> Vec<View> {
    let proof = View::new("proof", Subject::Board).with(Command::ToggleParity).on(Panel::Board);
    let drill = proof.then("drill", Subject::Board).with(BoardAction::Drill(Drill::Collect(Parity::Odd), None));
    let strategies =
        View::new("strategies", Subject::Row).with(BoardAction::Tab(BoardTab::Strategies)).on(Panel::Board);
    let challenge = strategies.then("challenge", Subject::Row).with(StrategyAction::Challenge(Challenge::GreedyLoses));
    let from_zero = proof.then("proof from 0", Subject::Board).with(SettingsAction::Notation(Notation::FromZero));
    vec![
        drill.then("finished drill", Subject::Board).with_move(Command::TakeLeft).with_move(Command::TakeLeft),
        strategies.then("search", Subject::Row).with(StrategyAction::Find(Flaw::Loses)),
        strategies.then("strategies on an odd count", Subject::Row).with_row([1, 5, 2]),
        challenge.then("challenge's row", Subject::Row).on(Panel::Piles),
        from_zero.then("parity from 0", Subject::Row).on(Panel::Piles),
        from_zero,
        proof,
        drill,
        strategies,
        challenge,
    ]
}

fn of_messages() -> Vec<View> {
    let prompt = |name, prompt| View::new(name, Subject::Words).with(ViewAction::Prompt(prompt));
    vec![
        prompt("help", Prompt::Help),
        prompt("deal", Prompt::Deal),
        prompt("records", Prompt::Records),
        prompt("delete recoverable work", Prompt::DeleteRecoverable),
        View::new("error", Subject::Table).with(FileAction::Read(Input::Paste("1 2.5".into()))),
    ]
}
