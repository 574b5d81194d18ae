//! What the stage shows at one beat.

use serde::Deserialize;

use crate::{
    game::{End, Game, Interval, Piles},
    lesson::{Drill, Fact},
    solve::{Method, Order},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    Title,
    Row,
    /// The row without its positions. Above a table, each pile stands over its column.
    Stones,
    Board,
    Table,
    Tree,
    Code,
    RollingRow,
    Equation,
    Bars,
    /// The recurrence, built term by term.
    Recurrence,
    /// The steps of the recipe, with the stone game's answers or with the questions to ask of any problem.
    Recipe,
    RecipeQuestions,
}

/// A part of an equation, or one of the bars.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum Term {
    Fact(Fact),
    Symbol { is: String },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// From left to right, each from the top down.
    pub columns: Vec<Vec<Picture>>,
    pub worked: bool,
    pub terms: Vec<Term>,
    /// How many terms, parts or steps are in view, if not all.
    pub shown: Option<usize>,
    pub lit: Vec<usize>,
    pub lit_moves: Option<Vec<End>>,
    pub cell: Option<Interval>,
    pub named_ends: bool,
    pub moves: Vec<End>,
    pub volunteer: bool,
    pub drill: Option<Drill>,
    pub parity: bool,
    pub order: Order,
    pub fill: usize,
    pub method: Method,
    /// The index of the last call made, in a scene that has calls.
    pub last_call: Option<u64>,
    pub returns_held: usize,
}

impl Scene {
    pub fn has(&self, picture: Picture) -> bool {
        self.columns.iter().flatten().any(|&shown| shown == picture)
    }

    pub fn shows_piles(&self) -> bool {
        [Picture::Row, Picture::Stones, Picture::Board].into_iter().any(|picture| self.has(picture))
    }

    pub fn is_filling(&self) -> bool {
        self.worked || self.fill > 0
    }

    /// Those among the terms.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.terms.iter().filter_map(|term| match term {
            Term::Fact(fact) => Some(*fact),
            Term::Symbol { .. } => None,
        })
    }

    pub fn game(&self, piles: &Piles) -> Game {
        Game::with_moves(piles.clone(), self.moves.clone())
    }

    /// Whether someone from the class plays the game, so that its moves are no departure from the script.
    pub fn is_played_live(&self) -> bool {
        self.volunteer || self.drill.is_some()
    }
}
