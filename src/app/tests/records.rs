//! How a game counts.

use super::World;
use crate::{
    app::*,
    game::{End, Player},
    lesson::{BoardTab, Example, TableTab},
    play::{Level, Record, Seat, Strategy},
};

/// It deals [6, 12, 9, 6, 9, 11], on which greed throws the win away.
const DEAL: DealAction = DealAction::Chosen { level: Level::Medium, count: 6, seed: Some(42) };

impl World {
    fn record(&self) -> Record {
        self.app.records.at(Level::Medium)
    }

    fn play(&mut self, strategy: Strategy, moves: usize) {
        for _ in 0..moves {
            let table = self.app.own.solved().stones().unwrap().table.as_ref().unwrap();
            let end = self
                .app
                .own
                .puzzle()
                .play
                .duel()
                .unwrap()
                .game
                .remaining()
                .map(|piles| strategy.choose(table, piles, 0));
            self.act(BoardAction::Take(end.unwrap_or(End::Left)));
            self.wait(1.0);
        }
    }

    fn on_a_streak() -> Self {
        let mut world = Self::new();
        world.act(DealAction::Chosen { level: Level::Medium, count: 4, seed: Some(1) });
        world.play(Strategy::Perfect, 2);
        assert_eq!(world.record().streak, 1);
        world.act(DEAL);
        world
    }
}

#[test]
fn a_game_with_any_help_counts_apart() {
    let helps: [Action; 9] = [
        Command::Hint.into(),
        Command::FillTable.into(),
        Command::ToggleParity.into(),
        Command::Undo.into(),
        Command::Restart.into(),
        BoardAction::Why.into(),
        BoardAction::ToggleOutlook.into(),
        BoardAction::Tab(BoardTab::Strategies).into(),
        BoardAction::Seat(Player::Second, Seat::Computer(Strategy::Greedy)).into(),
    ];
    for help in helps {
        let mut world = World::on_a_streak();
        world.play(Strategy::Perfect, 1);
        world.act(help.clone());
        world.act(BoardAction::Tab(BoardTab::Game));
        world.play(Strategy::Perfect, 3);
        let record = world.record();
        assert_eq!((record.games, record.streak, record.aided_wins), (1, 1, 1), "{help:?}");
    }
}

#[test]
fn what_tells_nothing_of_the_game_is_no_help() {
    let mut world = World::on_a_streak();
    world.act(BoardAction::Why);
    world.act(Command::PassForward);
    world.play(Strategy::Perfect, 1);
    world.act(StepAction::Tab(TableTab::Quiz));
    world.act(StepAction::Tab(TableTab::Fill));
    world.act(Command::ToggleLesson);
    world.act(Command::FillTable);
    world.act(Command::ToggleLesson);
    world.play(Strategy::Perfect, 2);
    assert_eq!((world.record().streak, world.record().aided_games), (2, 0));
}

#[test]
fn a_deal_counts_once_however_it_is_come_back_to() {
    let mut world = World::new();
    world.act(DEAL);
    world.play(Strategy::Greedy, 3);
    let counted = world.record();
    assert_eq!((counted.games, counted.wins), (1, 0));
    world.act(BoardAction::Tab(BoardTab::Review));
    for again in [Action::from(DEAL), Command::Restart.into(), Command::Undo.into()] {
        world.act(again);
        world.play(Strategy::Perfect, 3);
        assert!(world.app.own.puzzle().play.duel().unwrap().game.lead() > 0);
        assert_eq!(world.record(), counted);
    }
}

#[test]
fn every_way_out_of_a_lost_game_ends_the_streak_and_none_out_of_a_won_one_does() {
    let ways: [&[Action]; 9] = [
        &[FileAction::Quit.into()],
        &[Command::NewGame.into()],
        &[Command::Hint.into(), Command::NewGame.into()],
        &[Command::NewFile.into()],
        &[Command::Restart.into()],
        &[Command::Undo.into()],
        &[EditAction::Example(Example::odd_count()).into()],
        &[EditAction::InsertAfter(1).into()],
        &[EditAction::AddPuzzle.into()],
    ];
    for way in ways {
        for (strategy, streak) in [(Strategy::Greedy, 0), (Strategy::Perfect, 1)] {
            let mut world = World::on_a_streak();
            world.play(strategy, 2);
            for action in way {
                world.act(action.clone());
            }
            assert_eq!(world.record().streak, streak, "{strategy:?}, then {way:?}");
        }
    }
}

#[test]
fn a_new_game_is_never_one_that_was_played_before() {
    let mut first = World::new();
    first.act(Command::NewGame);
    first.play(Strategy::Perfect, 4);
    let mut second = World::new();
    second.act(Report::Records(first.app.records.clone()));
    second.act(Command::NewGame);
    assert_ne!(second.set().entry().dealt(), first.set().entry().dealt());
}

#[test]
fn a_win_counts_even_if_the_next_game_is_dealt_before_the_last_reply() {
    let mut world = World::on_a_streak();
    world.play(Strategy::Perfect, 2);
    let last_two = world.app.own.puzzle().play.duel().unwrap().game.remaining().unwrap();
    let best = world.app.own.solved().stones().unwrap().table.as_ref().unwrap().cell(last_two).best();
    world.act(BoardAction::Take(best));
    world.act(Command::NewGame);
    assert_eq!(world.record().streak, 2);
}

#[test]
fn a_deal_that_was_finished_before_records_named_deals_does_not_count_again() {
    let stored = r#"{"title":"","puzzles":[{"title":"","note":"","piles":[6,12,9,6,9,11],"seats":["human","perfect"],
        "moves":"LLLLLL","origin":null,"example":null,"deal":{"level":"medium","count":6,"seed":42},"trial":true}],
        "current":0,"file":null,"base":null,"imported_from":null,"modified":false,"mode":"play","order":"by-length",
        "step":0,"parity":false,"aided":false}"#;
    let mut world = World::new();
    world.act(Report::Resumed(serde_json::from_str(stored).unwrap()));
    world.act(Command::Restart);
    world.play(Strategy::Perfect, 3);
    assert_eq!(world.record(), Record::default());
}
