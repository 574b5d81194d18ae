//! Playing the parity proof, on a game that is not the user's own.

use serde::{Deserialize, Serialize};

use crate::{
    game::{Game, Player},
    play::{Seat, Seats, Strategy, Unavailable},
    solve::{Guarantee, Parity, ParitySums},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Drill {
    /// Take every pile of this parity from the first seat.
    Collect(Parity),
    /// From the second seat, get one pile of those that the computer is collecting.
    Steal,
}

impl Drill {
    pub fn check(self, count: usize) -> Result<(), Unavailable> {
        match self {
            Self::Collect(_) => Ok(()),
            Self::Steal => Strategy::Parity.check(Player::First, count),
        }
    }

    fn learner(self) -> Player {
        match self {
            Self::Collect(_) => Player::First,
            Self::Steal => Player::Second,
        }
    }
}

/// What a drill has to say, about the parity that the first player is collecting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillStage {
    Collecting,
    AwaitingReply,
    Collected,
    /// The learner took a pile of the other parity.
    Strayed,
    /// The count is odd, so there is no parity to choose.
    NoChoice,
    Stealing,
    NothingStolen,
}

#[derive(Clone, Debug)]
pub struct DrillGame {
    pub drill: Drill,
    pub game: Game,
}

impl DrillGame {
    pub fn sums(&self) -> ParitySums {
        ParitySums::new(self.game.piles())
    }

    /// What the first player is collecting.
    pub fn parity(&self) -> Parity {
        match self.drill {
            Drill::Collect(parity) => parity,
            Drill::Steal => self.sums().heavier(),
        }
    }

    pub fn stage(&self) -> DrillStage {
        let parity = self.parity();
        let strayed = || self.game.turns().step_by(2).any(|turn| Parity::of(turn.position()) != parity);
        match (self.drill, self.game.mover()) {
            (Drill::Steal, Some(_)) => DrillStage::Stealing,
            (Drill::Steal, None) => DrillStage::NothingStolen,
            _ if self.sums().guarantee() == Guarantee::Nothing => DrillStage::NoChoice,
            _ if strayed() => DrillStage::Strayed,
            (_, Some(Player::First)) => DrillStage::Collecting,
            (_, Some(Player::Second)) => DrillStage::AwaitingReply,
            (_, None) => DrillStage::Collected,
        }
    }

    /// Where the proof promises a win, random replies show that no reply matters. Elsewhere only perfect ones show why.
    pub fn seats(&self) -> Seats {
        let opponent = match self.stage() {
            DrillStage::Stealing | DrillStage::NothingStolen => Strategy::Parity,
            DrillStage::Strayed => Strategy::Perfect,
            _ if self.sums().guarantee() == Guarantee::Win => Strategy::Random,
            _ => Strategy::Perfect,
        };
        Seats::TWO_HUMANS.with(self.drill.learner().other(), Seat::Computer(opponent))
    }

    /// The game as it was before the learner's last move, if they have made one.
    pub fn before_last_move(&self) -> Option<Game> {
        let last = (0..self.game.moves().len()).rfind(|&turn| Player::on_turn(turn) == self.drill.learner())?;
        Some(self.game.rewound(last))
    }
}
