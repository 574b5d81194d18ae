//! The lesson as data: chapters of screens, and screens of beats. `assets/lesson.toml` explains its own fields.

mod changes;
mod question;
mod scene;
#[cfg(test)]
mod tests;
mod walk;

use std::{ops::Range, sync::LazyLock};

use changes::Changes;
pub use question::{Ask, Choice};
pub use scene::{Picture, Scene, Term};
use serde::Deserialize;

use super::Facts;
use crate::{game::Piles, solve::Table};

pub struct Chapter {
    pub key: String,
    pub first_screen: usize,
}

pub struct Screen {
    pub key: String,
    pub row: Piles,
    pub chapter: usize,
    pub beats: Range<usize>,
    /// The keys of screens that it has replaced, which a stored place may still name.
    earlier_keys: Vec<String>,
}

impl Screen {
    pub fn has_question(&self) -> bool {
        beats()[self.beats.clone()].iter().any(|beat| matches!(beat.words, Words::Ask(..)))
    }
}

/// What one press of the remote shows.
pub struct Beat {
    pub screen: usize,
    pub scene: Scene,
    pub words: Words,
}

pub enum Words {
    Say(String),
    Ask(String, Ask),
    /// The question stays in view.
    Answer(String, Ask),
    // These tell what has just happened in the scene.
    Move,
    Cell,
    Overwrite,
    Call,
    Return,
}

impl Beat {
    pub fn row(&self) -> &'static Piles {
        &screens()[self.screen].row
    }

    pub fn table(&self) -> Table {
        Table::new(self.row()).expect("embedded and tested")
    }

    pub fn facts(&self) -> Facts {
        Facts::new(&self.table(), self.scene.cell)
    }

    pub fn choices(&'static self) -> Vec<Choice> {
        match &self.words {
            Words::Ask(_, ask) | Words::Answer(_, ask) => ask.choices(&self.facts()),
            _ => Vec::new(),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenScript {
    chapter: Vec<WrittenChapter>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenChapter {
    key: String,
    screen: Vec<WrittenScreen>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenScreen {
    key: String,
    #[serde(default)]
    was: Vec<String>,
    row: Vec<i64>,
    beats: Vec<WrittenBeat>,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum WrittenBeat {
    Question {
        say: String,
        #[serde(default)]
        show: Changes,
        ask: Ask,
        #[serde(default)]
        answer: Box<Changes>,
    },
    Sentence {
        say: String,
        #[serde(default)]
        show: Changes,
    },
    Walk {
        walk: Changes,
    },
}

impl WrittenBeat {
    fn expand(self, earlier: &Scene, row: &Piles) -> Vec<(Scene, Words)> {
        match self {
            Self::Sentence { say, show } => vec![(show.applied_to(earlier), Words::Say(say))],
            Self::Question { say, show, ask, answer } => {
                let asking = show.applied_to(earlier);
                let answered = answer.applied_to(&asking);
                vec![(asking, Words::Ask(say.clone(), ask.clone())), (answered, Words::Answer(say, ask))]
            }
            Self::Walk { walk } => walk::steps(earlier, &walk.applied_to(earlier), row),
        }
    }
}

#[derive(Default)]
struct Script {
    chapters: Vec<Chapter>,
    screens: Vec<Screen>,
    beats: Vec<Beat>,
}

impl Script {
    fn add_screen(&mut self, written: WrittenScreen) {
        let row = Piles::new(written.row).expect("embedded and tested");
        let first_beat = self.beats.len();
        for beat in written.beats {
            let earlier = self.beats[first_beat..].last().map(|beat| beat.scene.clone()).unwrap_or_default();
            for (scene, words) in beat.expand(&earlier, &row) {
                self.beats.push(Beat { screen: self.screens.len(), scene, words });
            }
        }
        let chapter = self.chapters.len() - 1;
        let beats = first_beat..self.beats.len();
        self.screens.push(Screen { key: written.key, row, chapter, beats, earlier_keys: written.was });
    }
}

static SCRIPT: LazyLock<Script> = LazyLock::new(|| {
    let written: WrittenScript =
        toml_edit::de::from_str(include_str!("../../../assets/lesson.toml")).expect("embedded and tested");
    let mut script = Script::default();
    for chapter in written.chapter {
        script.chapters.push(Chapter { key: chapter.key, first_screen: script.screens.len() });
        for screen in chapter.screen {
            script.add_screen(screen);
        }
    }
    script
});

pub fn chapters() -> &'static [Chapter] {
    &SCRIPT.chapters
}

pub fn screens() -> &'static [Screen] {
    &SCRIPT.screens
}

pub fn beats() -> &'static [Beat] {
    &SCRIPT.beats
}

/// The screen that has this key, or that has replaced the one that had it.
pub fn screen_named(key: &str) -> Option<&'static Screen> {
    screens().iter().find(|screen| screen.key == key || screen.earlier_keys.iter().any(|earlier| earlier == key))
}
