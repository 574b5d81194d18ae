//! What the board can show. Each view owns its data, so leaving it leaves nothing behind.

use super::{Activity, Replay, Review, Strategies};
use crate::{
    game::Piles,
    lesson::{BoardTab, DrillGame},
    play::HintStage,
};

#[derive(Debug)]
pub enum BoardView {
    Game(GameView),
    /// A cell of the table, played out.
    PlayOut(Replay),
    Review(Review),
    Strategies(Strategies),
    Proof,
    Drill(DrillGame),
}

/// What goes with the user's own game, but is neither saved nor undone.
#[derive(Clone, Copy, Debug, Default)]
pub struct GameView {
    pub help: Option<Help>,
    /// Whether the graph shows the final margin under perfect play.
    pub shows_outlook: bool,
    /// Whether two computers play on by themselves.
    pub autoplay: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint(HintStage),
    /// The computer explains its last move.
    Why,
}

impl Default for BoardView {
    fn default() -> Self {
        Self::Game(GameView::default())
    }
}

impl BoardView {
    pub fn tab(&self) -> BoardTab {
        match self {
            Self::Game(_) | Self::PlayOut(_) => BoardTab::Game,
            Self::Review(_) => BoardTab::Review,
            Self::Strategies(_) => BoardTab::Strategies,
            Self::Proof | Self::Drill(_) => BoardTab::Proof,
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        match self {
            Self::PlayOut(replay) | Self::Review(Review { replay, .. }) => Some(replay),
            Self::Game(_) | Self::Strategies(_) | Self::Proof | Self::Drill(_) => None,
        }
    }

    /// The row that takes the place of the user's `own` while this view is open.
    pub(super) fn scratch_row(&self, own: &Piles) -> Option<&Piles> {
        match self {
            Self::Drill(drill) => Some(drill.game.piles()).filter(|&piles| piles != own),
            Self::Strategies(strategies) => strategies.scratch_row(),
            Self::Game(_) | Self::PlayOut(_) | Self::Review(_) | Self::Proof => None,
        }
    }

    /// Drops all that is about one game, and keeps to the tab where that still makes sense.
    pub(super) fn go_back(&mut self) {
        match self {
            Self::Game(_) | Self::PlayOut(_) | Self::Review(_) => *self = Self::default(),
            Self::Proof | Self::Drill(_) => *self = Self::Proof,
            Self::Strategies(strategies) => strategies.activity = Activity::Comparing,
        }
    }
}
