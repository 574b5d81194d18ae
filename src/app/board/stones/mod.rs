//! The stone game's board: which view is open, and the actions on it.

mod moves;
mod position;
mod replay;
mod review;
mod strategies;
mod view;

use moves::PendingMove;
pub use position::Position;
pub use replay::{MOST_REPLAY_STEPS, Replay, SECONDS_PER_MOVE};
pub use review::{Review, ReviewAction};
pub use strategies::{Activity, ChallengeRows, Strategies, StrategyAction};
pub use view::{BoardView, GameView, Help};

use super::BoardAction;
use crate::{
    app::{Env, SolvedStones, document::Document, earliest},
    game::{Game, Piles},
    lesson::{BoardTab, DrillGame, Example},
    play::{Challenge, Duel, GradedMove, HintStage, Seat, Seats, grade_moves, key_move},
    solve::Table,
};

#[derive(Debug, Default)]
pub struct StoneBoard {
    view: BoardView,
    pending: Option<PendingMove>,
}

/// All that there is to show of a stone game.
#[derive(Clone, Copy)]
pub struct StoneGame<'a> {
    pub own: &'a Duel,
    /// For the row in view, which may be a scratch row.
    pub solved: &'a SolvedStones,
    pub board: &'a StoneBoard,
}

impl<'a> StoneGame<'a> {
    pub fn piles(self) -> &'a Piles {
        &self.solved.piles
    }

    pub fn position(self) -> Position {
        self.board.position(self.own)
    }

    /// Who plays the game that is on the board.
    pub fn seats(self) -> Seats {
        self.board.drill().map_or(self.own.seats, |drill| drill.seats())
    }

    /// Of the user's own game, once it is over. `opening` moves were not theirs.
    pub fn key_move(self, opening: usize) -> Option<GradedMove> {
        let table = self.solved.table.as_ref().filter(|_| self.own.game.is_over() && self.own.seats.has_human())?;
        key_move(&grade_moves(table, &self.own.game), self.own.seats, opening)
    }

    pub fn is_humans_turn(self) -> bool {
        self.board.live_game(self.own).and_then(|live| live.mover()) == Some(Seat::Human)
    }
}

impl StoneBoard {
    pub fn view(&self) -> &BoardView {
        &self.view
    }

    pub fn tab(&self) -> BoardTab {
        self.view.tab()
    }

    /// Off the Game tab there is no help, no outlook and no autoplay.
    pub fn game_view(&self) -> GameView {
        match self.view {
            BoardView::Game(view) => view,
            _ => GameView::default(),
        }
    }

    pub fn review(&self) -> Option<&Review> {
        match &self.view {
            BoardView::Review(review) => Some(review),
            _ => None,
        }
    }

    pub fn drill(&self) -> Option<&DrillGame> {
        match &self.view {
            BoardView::Drill(drill) => Some(drill),
            _ => None,
        }
    }

    pub fn challenge(&self) -> Option<Challenge> {
        match self.view {
            BoardView::Strategies(Strategies { activity: Activity::Challenge(challenge, _), .. }) => Some(challenge),
            _ => None,
        }
    }

    pub(in crate::app) fn challenge_document(&self) -> Option<&Document> {
        match &self.view {
            BoardView::Strategies(Strategies { activity: Activity::Challenge(_, document), .. }) => Some(document),
            _ => None,
        }
    }

    pub(in crate::app) fn challenge_document_mut(&mut self) -> Option<&mut Document> {
        match &mut self.view {
            BoardView::Strategies(Strategies { activity: Activity::Challenge(_, document), .. }) => Some(document),
            _ => None,
        }
    }

    pub(in crate::app) fn scratch_row(&self, own: &Duel) -> Option<&Piles> {
        self.view.scratch_row(own.game.piles())
    }

    pub(in crate::app) fn position(&self, own: &Duel) -> Position {
        let game = match &self.view {
            BoardView::PlayOut(replay) | BoardView::Review(Review { replay, .. }) => return replay.position(),
            BoardView::Game(_) | BoardView::Proof => own.game.clone(),
            BoardView::Drill(drill) => drill.game.clone(),
            BoardView::Strategies(_) => Game::new(self.scratch_row(own).unwrap_or(own.game.piles()).clone()),
        };
        Position { game, counted_from: 0 }
    }

    fn next_hint(&self) -> Option<HintStage> {
        match self.game_view().help {
            Some(Help::Hint(stage)) => stage.next(),
            Some(Help::Why) | None => Some(HintStage::WhoIsWinning),
        }
    }

    /// `table` is that of the row in view.
    pub(in crate::app) fn allows(&self, action: BoardAction, own: &Duel, table: &Table) -> bool {
        let live = self.live_game(own);
        let mover = live.and_then(|live| live.mover());
        let on_game_tab = matches!(self.view, BoardView::Game(_));
        let shows_own_seats = matches!(self.view, BoardView::Game(_) | BoardView::Proof | BoardView::Review(_));
        let count = table.piles().count();
        match action {
            BoardAction::Tab(BoardTab::Review) => own.game.is_over() && self.scratch_row(own).is_none(),
            BoardAction::Tab(BoardTab::Answer)
            | BoardAction::Play(_)
            | BoardAction::PlayAtMarker
            | BoardAction::Compare(_) => false,
            BoardAction::Tab(_) | BoardAction::Back => true,
            BoardAction::Take(_) => mover.is_some() && live.is_some_and(|live| live.seats.has_human()),
            BoardAction::ComputerMove => matches!(mover, Some(Seat::Computer(_))),
            BoardAction::PlayPause => on_game_tab && mover.is_some() && !own.seats.has_human(),
            BoardAction::Hint => mover == Some(Seat::Human) && self.drill().is_none() && self.next_hint().is_some(),
            BoardAction::Why => on_game_tab && mover.is_some() && own.seats.last_computer_move(&own.game).is_some(),
            BoardAction::ToggleOutlook => on_game_tab && mover.is_some(),
            BoardAction::Restart => match self.drill() {
                Some(drill) => drill.before_last_move().is_some(),
                None => shows_own_seats && !own.game.moves().is_empty(),
            },
            BoardAction::Seat(player, seat) => shows_own_seats && seat.check(player, count).is_ok(),
            BoardAction::SwapSeats => shows_own_seats && own.seats.swapped().check(count).is_ok(),
            BoardAction::PlayOut(_) => self.scratch_row(own).is_none(),
            BoardAction::Review(action) => self.review().is_some_and(|review| review.target(action).is_some()),
            BoardAction::Retry => self.review().is_some(),
            BoardAction::Drill(drill, example) => {
                let count = example.map_or(count, |example| example.piles().count());
                self.tab() == BoardTab::Proof && drill.check(count).is_ok()
            }
        }
    }

    pub(in crate::app) fn update(
        &mut self,
        action: BoardAction,
        document: &mut Document,
        table: &Table,
        env: &mut Env,
    ) {
        let Some(own) = document.puzzle().play.duel() else { return };
        let seats = own.seats;
        let played = own.game.moves().len();
        let view = self.game_view();
        match action {
            BoardAction::Tab(tab) => self.show_tab(tab, own, table),
            BoardAction::Back => self.go_back(),
            BoardAction::Play(_) | BoardAction::PlayAtMarker | BoardAction::Compare(_) => {}
            BoardAction::Take(end) => self.take(end, document, table, env),
            BoardAction::ComputerMove => self.make_computer_move(document, table, env),
            BoardAction::PlayPause => {
                self.view = BoardView::Game(GameView { autoplay: !view.autoplay, ..view });
                if !view.autoplay {
                    self.make_computer_move(document, table, env);
                }
            }
            BoardAction::Hint => {
                self.view = BoardView::Game(GameView { help: self.next_hint().map(Help::Hint), ..view });
            }
            BoardAction::Why => {
                let help = Some(Help::Why).filter(|&why| view.help != Some(why));
                self.view = BoardView::Game(GameView { help, ..view });
            }
            BoardAction::ToggleOutlook => {
                self.view = BoardView::Game(GameView { shows_outlook: !view.shows_outlook, ..view });
            }
            BoardAction::Restart => match &mut self.view {
                BoardView::Drill(drill) => drill.game = drill.game.rewound(0),
                _ => rewind(document, 0, seats),
            },
            BoardAction::Seat(player, seat) => rewind(document, played, seats.with(player, seat)),
            BoardAction::SwapSeats => rewind(document, 0, seats.swapped()),
            BoardAction::PlayOut(cell) => {
                self.view = BoardView::PlayOut(Replay::of_cell(table, cell).started(env.now));
            }
            BoardAction::Review(action) => {
                if let BoardView::Review(review) = &mut self.view {
                    review.update(action, table, &own.game, env.now);
                }
            }
            BoardAction::Retry => rewind(document, self.review().map_or(played, |review| review.chosen().index), seats),
            BoardAction::Drill(drill, example) => {
                let piles = example.map_or_else(|| table.piles().clone(), Example::piles);
                self.view = BoardView::Drill(DrillGame { drill, game: Game::new(piles) });
            }
        }
    }

    fn show_tab(&mut self, tab: BoardTab, own: &Duel, table: &Table) {
        self.view = match tab {
            BoardTab::Game | BoardTab::Answer => BoardView::default(),
            BoardTab::Review => BoardView::Review(Review::new(table, own)),
            BoardTab::Strategies => BoardView::Strategies(Strategies::default()),
            BoardTab::Proof => BoardView::Proof,
        };
    }

    pub(in crate::app) fn show_game(&mut self) {
        self.view = BoardView::default();
    }

    pub(in crate::app) fn show_proof(&mut self) {
        self.view = BoardView::Proof;
    }

    pub(in crate::app) fn go_back(&mut self) {
        self.view.go_back();
    }

    pub(in crate::app) fn hide_help(&mut self) {
        if let BoardView::Game(view) = &mut self.view {
            view.help = None;
        }
    }

    pub(in crate::app) fn compare_strategies(&mut self, action: StrategyAction, rows: &ChallengeRows) {
        if let BoardView::Strategies(strategies) = &mut self.view {
            strategies.update(action, rows);
        }
    }

    /// A challenge's row is in no puzzle, so this is how it outlasts the challenge.
    pub(in crate::app) fn remember_challenge_row(&self, rows: &mut ChallengeRows) {
        if let BoardView::Strategies(Strategies { activity: Activity::Challenge(challenge, document), .. }) = &self.view
        {
            rows.extend(document.puzzle().row().as_stones().map(|row| (*challenge, row)));
            rows.retain(|_, row| *row != Challenge::starting_row());
        }
    }

    pub(in crate::app) fn undo_drill_move(&mut self) {
        if let BoardView::Drill(drill) = &mut self.view
            && let Some(earlier) = drill.before_last_move()
        {
            drill.game = earlier;
        }
    }

    /// The user's own game has changed, by whatever means. Only what is still true of it stays on show.
    pub(in crate::app) fn follow_own_game(&mut self, game: &Game, was_played_on: bool) {
        match &mut self.view {
            BoardView::Game(view) if was_played_on => {
                view.help = view.help.filter(|&help| help == Help::Why && !game.is_over());
            }
            BoardView::Game(view) => *view = GameView { shows_outlook: view.shows_outlook, ..GameView::default() },
            other => other.go_back(),
        }
    }

    pub(in crate::app) fn deadline(&self) -> Option<f64> {
        let view = match &self.view {
            // A search is due at once, again and again.
            BoardView::Strategies(Strategies { activity: Activity::Searching(_), .. }) => Some(0.0),
            view => view.replay().and_then(Replay::deadline),
        };
        earliest([view, self.pending.as_ref().map(|pending| pending.at)])
    }

    pub(in crate::app) fn tick(&mut self, document: &mut Document, table: &Table, env: &mut Env) {
        match &mut self.view {
            BoardView::PlayOut(replay) | BoardView::Review(Review { replay, .. }) => replay.tick(env.now),
            BoardView::Strategies(strategies) => strategies.tick(),
            BoardView::Game(_) | BoardView::Proof | BoardView::Drill(_) => {
                if self.pending.as_ref().is_some_and(|pending| pending.at <= env.now) {
                    self.make_computer_move(document, table, env);
                }
            }
        }
    }
}

/// No further than a riddle's opening.
fn rewind(document: &mut Document, moves: usize, seats: Seats) {
    let moves = moves.max(document.set().entry().opening());
    document.edit_duel(|duel| *duel = Duel { game: duel.game.rewound(moves), seats });
}
