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

/// A field that is left out stays as it was at the beat before.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Scene {
    pub figures: Option<Vec<Vec<Picture>>>,
    pub worked: Option<bool>,
    pub terms: Option<Vec<Term>>,
    pub shown: Option<usize>,
    pub lit: Option<Vec<usize>>,
    pub lit_moves: Option<String>,
    pub cell: Option<Vec<usize>>,
    pub named_ends: Option<bool>,
    pub moves: Option<String>,
    pub volunteer: Option<bool>,
    pub drill: Option<Drill>,
    pub parity: Option<bool>,
    pub order: Option<Order>,
    pub fill: Option<usize>,
    pub method: Option<Method>,
    pub calls: Option<u64>,
    #[serde(skip)]
    pub returns_held: usize,
}

impl Scene {
    pub(super) fn after(self, earlier: &Self) -> Self {
        let earlier = earlier.clone();
        Self {
            figures: self.figures.or(earlier.figures),
            worked: self.worked.or(earlier.worked),
            terms: self.terms.or(earlier.terms),
            shown: self.shown.or(earlier.shown),
            lit: self.lit.or(earlier.lit),
            lit_moves: self.lit_moves.or(earlier.lit_moves),
            cell: self.cell.or(earlier.cell),
            named_ends: self.named_ends.or(earlier.named_ends),
            moves: self.moves.or(earlier.moves),
            volunteer: self.volunteer.or(earlier.volunteer),
            drill: self.drill.or(earlier.drill),
            parity: self.parity.or(earlier.parity),
            order: self.order.or(earlier.order),
            fill: self.fill.or(earlier.fill),
            method: self.method.or(earlier.method),
            calls: self.calls.or(earlier.calls),
            returns_held: 0,
        }
    }

    /// Columns from left to right, each from the top down.
    pub fn columns(&self) -> &[Vec<Picture>] {
        self.figures.as_deref().unwrap_or_default()
    }

    pub fn has(&self, picture: Picture) -> bool {
        self.columns().iter().flatten().any(|&shown| shown == picture)
    }

    pub fn shows_piles(&self) -> bool {
        [Picture::Row, Picture::Stones, Picture::Board].into_iter().any(|picture| self.has(picture))
    }

    pub fn interval(&self) -> Option<Interval> {
        match self.cell.as_deref()? {
            &[left, right] => Interval::new(left, right),
            _ => None,
        }
    }

    /// Those among the terms.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.terms.iter().flatten().filter_map(|term| match term {
            Term::Fact(fact) => Some(*fact),
            Term::Symbol { .. } => None,
        })
    }

    pub fn game(&self, piles: &Piles) -> Game {
        Game::with_moves(piles.clone(), self.moves.as_deref().and_then(End::parse_all).unwrap_or_default())
    }

    pub fn lit_moves(&self) -> Option<Vec<End>> {
        self.lit_moves.as_deref().filter(|letters| !letters.is_empty()).and_then(End::parse_all)
    }

    /// Whether someone from the class plays the game, so that its moves are no departure from the script.
    pub fn is_played_live(&self) -> bool {
        self.volunteer == Some(true) || self.drill.is_some()
    }
}
