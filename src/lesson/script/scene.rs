//! What the stage shows at one beat.

use serde::Deserialize;

use crate::{
    game::{End, Interval},
    lesson::{Drill, Fact},
    play::{Move, Play},
    problem::{Choice, Row},
    solve::{Method, Order, Solution},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    Title,
    Row,
    /// The row without its positions. Above a table, each pile stands over its column.
    Stones,
    Board,
    /// A best game for one player: all of it, or as much as has been read back from the table.
    BestGame,
    Table,
    Tree,
    Code,
    RollingRow,
    Equation,
    Bars,
    /// The recurrence, built term by term.
    Recurrence,
    /// Two ends, a split and the last item, side by side.
    Shapes,
    /// The steps of the recipe, with the lesson's answers or with the questions to ask of any problem.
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

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// From left to right, each from the top down.
    pub columns: Vec<Vec<Picture>>,
    pub worked: bool,
    pub terms: Vec<Term>,
    /// How many terms, parts or steps are in view, if not all.
    pub shown: Option<usize>,
    pub lit: Vec<usize>,
    pub lit_moves: Option<Vec<End>>,
    pub lit_lines: Vec<usize>,

    pub cell: Option<Interval>,
    /// How many of that cell's candidates have been tried.
    pub tried: usize,
    /// How many cells of the answer have been read back.
    pub read: usize,
    pub named_ends: bool,
    pub play: Play,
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
    /// Before a screen's first beat.
    pub(super) fn empty(row: &Row) -> Self {
        Self {
            columns: Vec::new(),
            worked: false,
            terms: Vec::new(),
            shown: None,
            lit: Vec::new(),
            lit_moves: None,
            lit_lines: Vec::new(),

            cell: None,
            tried: 0,
            read: 0,
            named_ends: false,
            play: Play::new(row.clone()),
            volunteer: false,
            drill: None,
            parity: false,
            order: Order::default(),
            fill: 0,
            method: Method::default(),
            last_call: None,
            returns_held: 0,
        }
    }

    pub fn has(&self, picture: Picture) -> bool {
        self.columns.iter().flatten().any(|&shown| shown == picture)
    }

    pub fn shows_row(&self) -> bool {
        [Picture::Row, Picture::Stones, Picture::Board, Picture::BestGame].into_iter().any(|picture| self.has(picture))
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

    /// The index of the candidate that is being tried.
    pub fn candidate(&self) -> Option<usize> {
        self.tried.checked_sub(1)
    }

    /// Whether someone from the class plays the game, so that its moves are no departure from the script.
    pub fn is_played_live(&self) -> bool {
        self.volunteer || self.drill.is_some()
    }
}

/// The cells of the answer whose best choice is a move, in the order that they are read back.
pub fn cells_to_read(solution: &Solution) -> Vec<(Interval, Choice)> {
    let mut cells = solution.read_back(solution.answer_cell());
    cells.retain(|&(_, choice)| Move::making(solution.row(), choice).is_some());
    cells
}
