//! The lesson as data. `assets/lesson.toml` explains its own fields.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::{Drill, Facts};
use crate::{
    game::{Interval, Piles},
    play::Seat,
    solve::{Method, Order, Table},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    Piles,
    #[default]
    Table,
    Board,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TableTab {
    #[default]
    Fill,
    Quiz,
    Tree,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum BoardTab {
    #[default]
    Game,
    Strategies,
    Proof,
    /// Last, so that no other tab moves when it appears.
    Review,
}

/// How the panels are set. A field left out keeps its default, or in an answer the question's setting.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Scene {
    pub panel: Option<Panel>,
    pub table: Option<TableTab>,
    pub board: Option<BoardTab>,
    pub moves: Option<String>,
    pub played_by: Option<Seat>,
    pub fill: Option<usize>,
    pub cell: Option<[usize; 2]>,
    pub order: Option<Order>,
    pub method: Option<Method>,
    pub calls: Option<u64>,
    pub parity: Option<bool>,
    pub drill: Option<Drill>,
    pub compare: Option<Seat>,
    pub code: Option<bool>,
}

impl Scene {
    /// This scene, with `other`'s setting wherever it has none of its own.
    pub fn or(&self, other: &Self) -> Self {
        Self {
            panel: self.panel.or(other.panel),
            table: self.table.or(other.table),
            board: self.board.or(other.board),
            moves: self.moves.clone().or_else(|| other.moves.clone()),
            played_by: self.played_by.or(other.played_by),
            fill: self.fill.or(other.fill),
            cell: self.cell.or(other.cell),
            order: self.order.or(other.order),
            method: self.method.or(other.method),
            calls: self.calls.or(other.calls),
            parity: self.parity.or(other.parity),
            drill: self.drill.or(other.drill),
            compare: self.compare.or(other.compare),
            code: self.code.or(other.code),
        }
    }

    pub fn interval(&self) -> Option<Interval> {
        self.cell.and_then(|[left, right]| Interval::new(left, right))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ask {
    /// The fact that answers the question.
    right: String,
    /// Facts to offer beside it, when the answer is a number.
    #[serde(default)]
    decoys: Vec<String>,
    /// Or else the words for the fact being above, at and below 0. An empty one is not offered.
    signs: Option<[String; 3]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Number(i64),
    Words(&'static str),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Screen {
    pub key: String,
    row: Vec<i64>,
    #[serde(default)]
    pub show: Scene,
    pub ask: Option<Ask>,
    #[serde(default)]
    pub answer: Scene,
    #[serde(skip)]
    pub chapter: usize,
}

impl Screen {
    pub fn table(&self) -> Table {
        let table = Piles::new(&self.row).ok().and_then(|piles| Table::new(&piles).ok());
        table.expect("embedded and tested")
    }

    pub fn facts(&self) -> Facts {
        let table = self.table();
        Facts::new(&table, self.show.interval().unwrap_or(table.piles().whole()))
    }

    /// The answers on offer, each with whether it is the right one.
    pub fn choices(&'static self, facts: &Facts) -> Vec<(Choice, bool)> {
        let Some((ask, right)) = self.ask.as_ref().and_then(|ask| Some((ask, facts.get(&ask.right)?))) else {
            return Vec::new();
        };
        if let Some(signs) = &ask.signs {
            let offered = signs.iter().zip([1, 0, -1]).filter(|(words, _)| !words.is_empty());
            return offered.map(|(words, sign)| (Choice::Words(words), sign == right.signum())).collect();
        }
        let mut numbers: Vec<_> = ask.decoys.iter().filter_map(|decoy| facts.get(decoy)).chain([right]).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers.into_iter().map(|number| (Choice::Number(number), number == right)).collect()
    }
}

pub struct Chapter {
    pub key: String,
    pub first_screen: usize,
}

struct Script {
    chapters: Vec<Chapter>,
    screens: Vec<Screen>,
}

static SCRIPT: LazyLock<Script> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct Section {
        key: String,
        screen: Vec<Screen>,
    }
    #[derive(Deserialize)]
    struct File {
        chapter: Vec<Section>,
    }
    let file: File = toml_edit::de::from_str(include_str!("../../assets/lesson.toml")).expect("embedded and tested");
    let mut script = Script { chapters: Vec::new(), screens: Vec::new() };
    for (index, chapter) in file.chapter.into_iter().enumerate() {
        script.chapters.push(Chapter { key: chapter.key, first_screen: script.screens.len() });
        script.screens.extend(chapter.screen.into_iter().map(|screen| Screen { chapter: index, ..screen }));
    }
    script
});

pub fn chapters() -> &'static [Chapter] {
    &SCRIPT.chapters
}

pub fn screens() -> &'static [Screen] {
    &SCRIPT.screens
}
