use std::{collections::BTreeMap, path::PathBuf};

use serde::{Deserialize, Serialize};

use crate::{
    play::{Deal, Level, Record},
    solve::Table,
    text::{Code, Lang},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    Light,
    Dark,
    System,
}

/// What outlasts any one puzzle. The field names are a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub lang: Option<Lang>,
    pub zoom: f32,
    pub listing: bool,
    pub code: Code,
    pub step_speed: f64,
    pub move_speed: f64,
    pub random_count: usize,
    pub level: Level,
    pub deal_count: usize,
    pub records: BTreeMap<Level, Record>,
    pub lesson_offered: bool,
    /// A screen's key, which still means the same when screens are added.
    pub lesson_screen: String,
    pub recent: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Light,
            lang: None,
            zoom: 1.0,
            listing: true,
            code: Code::Pseudo,
            step_speed: 1.0,
            move_speed: 1.0,
            random_count: 6,
            level: Level::Easy,
            deal_count: 8,
            records: BTreeMap::new(),
            lesson_offered: false,
            lesson_screen: String::new(),
            recent: Vec::new(),
        }
    }
}

impl Settings {
    const ZOOMS: [f32; 8] = [0.5, 0.67, 0.8, 1.0, 1.25, 1.5, 1.75, 2.0];

    /// Stored settings may have been edited by hand.
    pub(super) fn within_bounds(self) -> Self {
        Self {
            zoom: self.zoom.clamp(0.5, 2.0),
            step_speed: self.step_speed.clamp(0.1, 1e7),
            move_speed: self.move_speed.clamp(0.1, 1e3),
            random_count: self.random_count.clamp(2, Table::MAX_PILES),
            deal_count: self.deal_count.clamp(2, Deal::MAX_PILES).next_multiple_of(2),
            ..self
        }
    }

    pub(super) fn zoom_by(&mut self, steps: i8) {
        let at = Self::ZOOMS.partition_point(|&zoom| zoom < self.zoom);
        self.zoom = Self::ZOOMS[at.saturating_add_signed(steps.into()).min(Self::ZOOMS.len() - 1)];
    }

    pub(super) fn remember(&mut self, path: &std::path::Path) {
        self.recent.retain(|known| known != path);
        // JSON cannot hold a path that is not Unicode.
        self.recent.splice(..0, path.to_str().map(PathBuf::from));
        self.recent.truncate(8);
    }
}
