//! What outlasts any one puzzle. The field and variant names are a stored format.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::App;
use crate::{
    play::{Deal, Each, Level},
    solve::Order,
    solve::Table,
    text::{Code, Form, Lang, LeetCode, ListingChoice, Notation, family},
};

const ZOOMS: [f32; 8] = [0.5, 0.67, 0.8, 1.0, 1.25, 1.5, 1.75, 2.0];
const MOST_RECENT_FILES: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Light,
    Dark,
    System,
}

family!(Label::label for Theme, "theme-{}");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub lang: Option<Lang>,
    pub notation: Notation,
    pub zoom: f32,
    pub listing: bool,
    pub code: Code,
    pub code_form: Form,
    pub code_problem: LeetCode,
    pub step_speed: f64,
    pub move_speed: f64,
    pub random_count: usize,
    pub level: Level,
    pub deal_count: usize,
    /// Whether Play goes on with the problem in view, and does not mix them.
    pub keeps_problem: bool,
    /// Of the two people who last played a match.
    pub names: Each<String>,
    pub motion: bool,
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
            notation: Notation::FromOne,
            zoom: 1.0,
            listing: true,
            code: Code::Pseudo,
            code_form: Form::Table,
            code_problem: LeetCode::StoneGame,
            step_speed: 1.0,
            move_speed: 1.0,
            random_count: 6,
            level: Level::Easy,
            deal_count: 8,
            keeps_problem: false,
            names: Each::default(),
            motion: true,
            lesson_offered: false,
            lesson_screen: String::new(),
            recent: Vec::new(),
        }
    }
}

impl Settings {
    pub fn listing_choice(&self) -> ListingChoice {
        ListingChoice { code: self.code, form: self.code_form, leetcode: self.code_problem }
    }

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

    pub(super) fn add_recent_file(&mut self, path: &Path) {
        // JSON cannot hold a path that is not Unicode.
        if path.to_str().is_some() {
            self.recent.retain(|known| known != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT_FILES);
        }
    }
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(strum::VariantNames))]
pub enum SettingsAction {
    Theme(Theme),
    /// `None` follows the system.
    Lang(Option<Lang>),
    Notation(Notation),
    ZoomIn,
    ZoomOut,
    ResetZoom,
    Code(Code),
    CodeForm(Form),
    CodeProblem(LeetCode),
    StepsPerSecond(f64),
    /// For a match between two computers.
    MovesPerSecond(f64),
    RandomCount(usize),
    ToggleKeepingProblem,
    ToggleMotion,
    DeclineLesson,
}

impl App {
    pub(super) fn change_setting(&mut self, action: SettingsAction) {
        let is_solo = self.workspace().solo().is_some();
        let settings = &mut self.settings;
        let zoom = settings.zoom;
        match action {
            SettingsAction::Theme(theme) => settings.theme = theme,
            SettingsAction::Lang(lang) => {
                settings.lang = lang;
                self.lang = lang.unwrap_or_else(Lang::of_system);
                self.notice = None;
            }
            SettingsAction::Notation(notation) => settings.notation = notation,
            SettingsAction::ZoomIn => settings.zoom = ZOOMS.into_iter().find(|&next| next > zoom).unwrap_or(zoom),
            SettingsAction::ZoomOut => settings.zoom = ZOOMS.into_iter().rfind(|&next| next < zoom).unwrap_or(zoom),
            SettingsAction::ResetZoom => settings.zoom = 1.0,
            SettingsAction::Code(code) => settings.code = code,
            SettingsAction::CodeForm(form) => {
                settings.code_form = form;
                // That code has only the one order, and the table beside it should follow it.
                if form == Form::RollingRow && self.own.stepper().fill().order != Order::LeftDescending {
                    self.own.stepper_mut().set_fill(Order::LeftDescending, 0);
                }
            }
            SettingsAction::CodeProblem(problem) => settings.code_problem = problem,
            SettingsAction::StepsPerSecond(speed) => settings.step_speed = speed,
            SettingsAction::MovesPerSecond(speed) => settings.move_speed = speed,
            SettingsAction::RandomCount(count) if is_solo => settings.random_count = count.max(2),
            // A classic row has an even count, and a step down must not round back up.
            SettingsAction::RandomCount(count) if count < settings.random_count => {
                settings.random_count = (count / 2 * 2).max(2);
            }
            SettingsAction::RandomCount(count) => settings.random_count = count.next_multiple_of(2),
            SettingsAction::ToggleKeepingProblem => settings.keeps_problem = !settings.keeps_problem,
            SettingsAction::ToggleMotion => settings.motion = !settings.motion,
            SettingsAction::DeclineLesson => settings.lesson_offered = true,
        }
    }
}
