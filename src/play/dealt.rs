//! The name of any dealt game, and the code by which friends share it.

use strum::IntoEnumIterator;

use super::{Day, Deal, Level, Riddle};
use crate::game::Player;

const CODE_PREFIX: &str = "SG-";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dealt {
    Classic(Deal),
    Riddle(Riddle),
}

impl Dealt {
    pub fn daily(day: Day) -> Self {
        Self::Riddle(Riddle::Daily(day))
    }

    pub fn classic(self) -> Option<Deal> {
        match self {
            Self::Classic(deal) => Some(deal),
            Self::Riddle(_) => None,
        }
    }

    pub fn riddle(self) -> Option<Riddle> {
        match self {
            Self::Classic(_) => None,
            Self::Riddle(riddle) => Some(riddle),
        }
    }

    pub fn day(self) -> Option<Day> {
        self.riddle()?.day()
    }

    /// How many moves have been made when the player takes over.
    pub fn opening(self) -> usize {
        self.riddle().map_or(0, Riddle::opening)
    }

    /// The seat from which it counts.
    pub fn player(self) -> Player {
        self.riddle().map_or(Player::First, Riddle::player)
    }

    /// `SG-easy8-26128`, `SG-merge3-4821` or `SG-2026-12-25`.
    pub fn code(self) -> String {
        match self {
            Self::Classic(Deal { level, count, seed }) => format!("{CODE_PREFIX}{}{count}-{seed}", <&str>::from(level)),
            Self::Riddle(riddle) => format!("{CODE_PREFIX}{riddle}"),
        }
    }

    /// In any case of letters. A classic deal may yet be past its limits.
    pub fn of_code(code: &str) -> Option<Self> {
        let name = without_prefix(code)?.to_ascii_lowercase();
        let classic = |level: Level| {
            let (count, seed) = name.strip_prefix(<&str>::from(level))?.split_once('-')?;
            Some(Self::Classic(Deal { level, count: count.parse().ok()?, seed: seed.parse().ok()? }))
        };
        Level::iter().find_map(classic).or_else(|| name.parse().ok().map(Self::Riddle))
    }

    /// The word of a short message that is meant as a code, even if it is mistyped.
    pub fn code_in(message: &str) -> Option<&str> {
        const LONGEST_MESSAGE: usize = 500;
        if message.len() > LONGEST_MESSAGE {
            return None;
        }
        let has_shape = |name: &str| name.contains('-') && name.contains(|letter: char| letter.is_ascii_digit());
        let words = message.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-');
        words.map(|word| word.trim_matches('-')).find(|word| without_prefix(word).is_some_and(has_shape))
    }
}

fn without_prefix(code: &str) -> Option<&str> {
    let (prefix, name) = code.split_at_checked(CODE_PREFIX.len())?;
    prefix.eq_ignore_ascii_case(CODE_PREFIX).then_some(name)
}
