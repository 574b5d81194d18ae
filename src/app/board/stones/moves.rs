//! Making moves, in the user's own game or in a drill's, and when the computer makes its own.

use super::{BoardView, StoneBoard};
use crate::{
    app::{Env, document::Document},
    game::{End, Game},
    play::{Dealt, Duel, Seat, Seats},
    solve::Table,
};

/// Long enough to see one's own stones land before the reply.
const REPLY_PAUSE: f64 = 0.6;

/// The game that a move would now be made in.
#[derive(Clone, Copy)]
pub struct LiveGame<'a> {
    pub game: &'a Game,
    pub seats: Seats,
}

impl LiveGame<'_> {
    pub fn mover(self) -> Option<Seat> {
        Some(self.seats.of(self.game.mover()?))
    }
}

/// The computer will move in `game` at this time.
#[derive(Debug)]
pub struct PendingMove {
    game: Game,
    pub at: f64,
}

impl StoneBoard {
    pub(in crate::app) fn live_game<'a>(&'a self, own: &'a Duel) -> Option<LiveGame<'a>> {
        match &self.view {
            BoardView::Game(_) | BoardView::Proof => Some(LiveGame { game: &own.game, seats: own.seats }),
            BoardView::Drill(drill) => Some(LiveGame { game: &drill.game, seats: drill.seats() }),
            BoardView::PlayOut(_) | BoardView::Review(_) | BoardView::Strategies(_) => None,
        }
    }

    /// Works out from the state alone whether the computer is due to move, so that no action can forget to.
    /// `own` is the stone game in view, if there is one.
    pub(in crate::app) fn schedule_computer(&mut self, own: Option<&Duel>, env: &Env) {
        let earlier = self.pending.take();
        let Some(live) = own.and_then(|own| self.live_game(own)) else { return };
        let pause = match live.mover() {
            Some(Seat::Computer(_)) if live.seats.has_human() => REPLY_PAUSE,
            Some(Seat::Computer(_)) if self.game_view().autoplay => 1.0 / env.settings.move_speed,
            _ => return,
        };
        let still_pending = earlier.filter(|earlier| earlier.game == *live.game);
        self.pending = still_pending.or_else(|| Some(PendingMove { game: live.game.clone(), at: env.now + pause }));
    }

    pub(super) fn take(&mut self, end: End, document: &mut Document, table: &Table, env: &mut Env) {
        // A quick player need not wait out the pause.
        self.make_computer_move(document, table, env);
        self.make_move(end, document);
    }

    pub(super) fn make_computer_move(&mut self, document: &mut Document, table: &Table, env: &mut Env) {
        let Some(live) = document.puzzle().play.duel().and_then(|own| self.live_game(own)) else { return };
        let Some(Seat::Computer(strategy)) = live.mover() else { return };
        let Some(remaining) = live.game.remaining() else { return };
        // A class that shares a deal meets the same random replies too.
        let deal = document.set().entry().dealt().and_then(Dealt::classic).filter(|_| self.drill().is_none());
        let end = strategy.choose(table, remaining, deal.map_or_else(|| env.rng.short_seed(), |deal| deal.seed));
        if self.drill().is_none() && live.seats.has_human() {
            document.add_reply(end);
        } else {
            self.make_move(end, document);
        }
    }

    fn make_move(&mut self, end: End, document: &mut Document) {
        match &mut self.view {
            BoardView::Drill(drill) => drill.game = drill.game.continued([end]),
            _ => document.edit_duel(|duel| duel.game = duel.game.continued([end])),
        }
    }
}
