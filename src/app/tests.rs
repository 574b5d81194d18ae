use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{
    files::{Puzzle, read_text},
    game::{End, Interval, Piles, Player, row},
    lesson::{Answer, Drill, Example, Question},
    play::{Challenge, Flaw, Level, Seat},
    solve::{Colour, Method, Order, tests::seeded},
};

fn app() -> App {
    App::new(Settings::default(), Lang::En, 1)
}

impl App {
    fn act(&mut self, action: impl Into<Action>) {
        let _ = self.update(action.into(), self.now + 1.0);
    }

    fn puzzles(&self) -> Vec<Puzzle> {
        self.desk.document.puzzles(self.lang)
    }
}

fn paste(text: &str) -> Action {
    FileAction::Loaded(
        Input::Paste(text.into()),
        read_text(text, None).map(|reading| Loaded { reading, fingerprint: 0 }),
    )
    .into()
}

/// Anything that a user can do without a file, sensible or not.
pub fn actions() -> impl Strategy<Value = Action> {
    let numbered = (0..8_usize, 0..8_usize, any::<bool>()).prop_flat_map(|(a, b, merge)| {
        let cell = Interval::new(a.min(b) + 1, a.max(b) + 1).unwrap();
        let (end, player) = (End::BOTH[a % 2], Player::BOTH[b % 2]);
        let tabs = [BoardTab::Game, BoardTab::Review, BoardTab::Strategies, BoardTab::Proof];
        select::<Action>(vec![
            EditAction::Resize { position: a, size: b as i64 - 2, merge }.into(),
            EditAction::Move { from: a, to: b, merge }.into(),
            EditAction::InsertAfter(a).into(),
            EditAction::Remove(a).into(),
            EditAction::Example(&Example::all()[a + b / 2]).into(),
            EditAction::Title { text: "é石".repeat(a), merge }.into(),
            EditAction::Note { text: "è右".repeat(b), merge }.into(),
            EditAction::Select(a % 3).into(),
            StepAction::To((a * b) as u64).into(),
            StepAction::Select(Some(cell)).into(),
            StepAction::Order(Order::ALL[a % 3]).into(),
            StepAction::Method(Method::ALL[a % 3]).into(),
            QuizAction::Start(Question::ALL[a % 3]).into(),
            QuizAction::Answer([Answer::Value(a as i64), Answer::Input(end, cell), Answer::End(end)][b % 3]).into(),
            BoardAction::Take(end).into(),
            BoardAction::Take(end.other()).into(),
            BoardAction::Take(end).into(),
            BoardAction::Seat(player, Seat::all().nth(a).unwrap()).into(),
            BoardAction::Deal { level: Level::ALL[a % 4], count: b, seed: None }.into(),
            BoardAction::PlayOut(cell).into(),
            BoardAction::Review(a).into(),
            BoardAction::Drill(if merge { Drill::Steal } else { Drill::Collect(Colour::of(a)) }, None).into(),
            StudyAction::Compare(crate::play::Strategy::ALL[a % 7]).into(),
            StudyAction::Challenge(Challenge::ALL.get(a).copied()).into(),
            LessonAction::GoTo(a * 6 + b).into(),
            LessonAction::Choose(a % 4).into(),
            ViewAction::Mode([Mode::Explore, Mode::Lesson, Mode::Play][a % 3]).into(),
            ViewAction::TableTab([TableTab::Fill, TableTab::Quiz, TableTab::Tree][a % 3]).into(),
            ViewAction::BoardTab(tabs[a % 4]).into(),
            ViewAction::Front([Panel::Piles, Panel::Table, Panel::Board][a % 3]).into(),
            paste(["7", "1 2\n3 4 5", "0 -4000000000 4000000000", "x", &"3 1 4 ".repeat(20)][a % 5]),
        ])
    });
    let edits =
        [EditAction::Shuffle, EditAction::Random, EditAction::AddPuzzle, EditAction::RemovePuzzle].map(Action::from);
    let steps =
        [StepAction::PassForward, StepAction::PassBack, StepAction::End, StepAction::PlayPause].map(Action::from);
    let quiz = [QuizAction::Show, QuizAction::Stop, QuizAction::FreshRow].map(Action::from);
    let board =
        [BoardAction::Hint, BoardAction::Why, BoardAction::Restart, BoardAction::SwapSeats, BoardAction::PlayPause]
            .map(Action::from);
    let review =
        [BoardAction::PlayBetterLine, BoardAction::Retry, BoardAction::ComputerMove, BoardAction::ToggleOutlook]
            .map(Action::from);
    let others = [Action::Undo, Action::Redo, Action::Next, Action::Previous, Action::Tick, Action::Tick];
    let views = [ViewAction::ToggleParity.into(), StudyAction::Find(Flaw::NotOptimal).into()];
    prop_oneof![numbered, select([&edits[..], &steps, &quiz, &board, &review, &others, &views].concat())]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn undo_leads_back_to_the_start_and_redo_to_the_end(actions in vec(actions(), 1..60)) {
        let mut app = app();
        let start = app.puzzles();
        actions.into_iter().for_each(|action| app.act(action));
        app.act(ViewAction::Mode(Mode::Explore));
        let end = app.puzzles();
        let mut undone = 0;
        while app.desk.history.can_undo() {
            app.act(Action::Undo);
            prop_assert_eq!(app.desk.game().piles(), app.desk.piles());
            undone += 1;
        }
        prop_assert_eq!(app.puzzles(), start);
        (0..undone).for_each(|_| app.act(Action::Redo));
        prop_assert_eq!(app.puzzles(), end);
    }

    #[test]
    fn a_stored_session_resumes_as_it_was(actions in vec(actions(), 1..30)) {
        let (mut before, mut after) = (app(), app());
        actions.into_iter().for_each(|action| before.act(action));
        let stored: Session = serde_json::from_str(&serde_json::to_string(&before.session()).unwrap()).unwrap();
        prop_assert!(stored.is_sound());
        after.act(FileAction::Resume(Box::new(stored)));
        prop_assert_eq!(&after.own_desk().document.entries, &before.own_desk().document.entries);
        prop_assert_eq!((after.own_desk().filled, after.mode), (before.own_desk().filled, before.mode));
    }
}

#[test]
fn editing_a_huge_row_stores_only_what_changed() {
    let mut app = app();
    app.act(EditAction::Row { piles: row(&vec![1; Piles::MAX_COUNT / 10]), merge: false });
    let held = app.desk.history.piles_held();
    (1..=10).for_each(|position| app.act(EditAction::Resize { position: position * 9000, size: 2, merge: false }));
    assert_eq!(app.desk.history.piles_held(), held + 10);
}

#[test]
fn an_idle_app_has_no_deadline_and_a_playing_one_keeps_its_pace() {
    let mut app = app();
    assert_eq!(app.deadline(), None);
    let _ = app.update(StepAction::PlayPause.into(), 0.0);
    let _ = app.update(Action::Tick, 2.5);
    assert_eq!((app.desk.filled, app.deadline()), (3, Some(3.0)));
    let _ = app.update(Action::Tick, 60.0);
    assert_eq!((app.desk.filled, app.deadline()), (10, None));
}

#[test]
fn a_game_with_any_help_counts_apart() {
    let helps: [Option<Action>; 5] = [
        None,
        Some(BoardAction::Hint.into()),
        Some(StepAction::End.into()),
        Some(ViewAction::ToggleParity.into()),
        Some(Action::Undo),
    ];
    for help in helps {
        let mut app = app();
        app.act(BoardAction::NewGame);
        app.act(BoardAction::Take(End::Left));
        help.clone().into_iter().for_each(|help| app.act(help));
        (0..8).for_each(|_| app.act(BoardAction::Take(End::Left)));
        let record = app.settings.records[&Level::Easy];
        assert_eq!((record.games, record.aided_games), if help.is_some() { (0, 1) } else { (1, 0) }, "{help:?}");
    }
}

#[test]
fn play_starts_clean_after_a_drill_and_has_no_quiz_to_get_stuck_in() {
    let mut app = app();
    app.act(BoardAction::Drill(Drill::Steal, None));
    app.act(ViewAction::Mode(Mode::Play));
    app.act(ViewAction::TableTab(TableTab::Quiz));
    app.act(BoardAction::NewGame);
    app.act(BoardAction::Take(End::Left));
    assert_eq!((app.desk.seats(), app.desk.round.aided, app.desk.game().moves().len()), (Seat::DEFAULT, false, 1));
}

#[test]
fn leaving_a_lost_game_ends_the_streak() {
    // This deal is [6, 12, 9, 6, 9, 11], on which greed throws the win away.
    let deal = BoardAction::Deal { level: Level::Medium, count: 6, seed: Some(42) };
    for (moves, streak) in [(0, 3), (5, 0)] {
        let mut app = app();
        app.settings.records.entry(Level::Medium).or_default().streak = 3;
        app.act(deal);
        let greedy = app.desk.solved.rival(crate::play::Strategy::Greedy).unwrap().rewound(moves);
        app.desk.change(false, |entry| entry.puzzle.game = greedy);
        app.act(BoardAction::NewGame);
        assert_eq!(app.settings.records[&Level::Medium].streak, streak);
    }
}
