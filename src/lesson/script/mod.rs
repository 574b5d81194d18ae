//! The lessons as data: chapters of screens, and screens of beats. `assets/lesson.toml` explains the fields.

mod changes;
mod question;
mod scene;
#[cfg(test)]
mod tests;
mod walk;

use std::{ops::Range, sync::LazyLock};

use changes::Changes;
pub use question::{Ask, Choice};
pub use scene::{Picture, Scene, Term, cells_to_read};
use serde::Deserialize;

use super::{Exercise, Facts};
use crate::{
    problem::{Problem, Row},
    solve::Solution,
};

const SOURCES: [&str; 2] =
    [include_str!("../../../assets/lesson.toml"), include_str!("../../../assets/lesson-intervals.toml")];

/// One lesson's share of all the chapters, screens and beats.
#[derive(PartialEq, Eq)]
pub struct Outline {
    /// Counted from 1.
    pub number: usize,
    pub chapters: Range<usize>,
    pub screens: Range<usize>,
    pub beats: Range<usize>,
    /// It ends by opening this.
    pub exercise: &'static Exercise,
}

impl Outline {
    pub fn title_screen(&self) -> &'static Screen {
        &screens()[self.screens.start]
    }

    pub fn next(&self) -> Option<&'static Self> {
        outlines().get(self.number)
    }
}

pub struct Chapter {
    pub key: String,
    pub first_screen: usize,
}

pub struct Screen {
    pub key: String,
    pub row: Row,
    pub chapter: usize,
    pub beats: Range<usize>,
    /// The keys of screens that it has replaced, which a stored place may still name.
    earlier_keys: Vec<String>,
}

impl Screen {
    pub fn outline(&self) -> &'static Outline {
        outlines().iter().find(|outline| outline.chapters.contains(&self.chapter)).expect("every chapter is in one")
    }

    /// Whether it puts a row of buttons under its words: a question's choices, lessons, or an exercise.
    pub fn has_choices(&self) -> bool {
        let offers = |index: usize| {
            matches!(beats()[index].words, Words::Ask(..))
                || !lessons_offered_at(index).is_empty()
                || index + 1 == self.outline().beats.end
        };
        self.beats.clone().any(offers)
    }
}

/// A title offers every lesson, and the end of a lesson the next.
pub fn lessons_offered_at(beat: usize) -> Vec<&'static Outline> {
    let outline = screens()[beats()[beat].screen].outline();
    if beat == outline.beats.start {
        return outlines().iter().collect();
    }
    outline.next().filter(|next| next.beats.start == beat + 1).into_iter().collect()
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
    Candidate,
    ReadBack,
    Overwrite,
    Call,
    Return,
}

impl Beat {
    pub fn row(&self) -> &'static Row {
        &screens()[self.screen].row
    }

    pub fn solution(&self) -> Solution {
        Solution::new(self.row()).expect("embedded and tested")
    }

    pub fn facts(&self) -> Facts {
        Facts::new(&self.solution(), self.scene.cell, self.scene.candidate())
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
    exercise: String,
    chapter: Vec<WrittenChapter>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenChapter {
    key: String,
    #[serde(default)]
    problem: Problem,
    screen: Vec<WrittenScreen>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenScreen {
    key: String,
    #[serde(default)]
    was: Vec<String>,
    row: WrittenRow,
    beats: Vec<WrittenBeat>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub(super) enum WrittenRow {
    Numbers(Vec<i64>),
    Text(String),
}

impl WrittenRow {
    pub fn row(&self, problem: Problem) -> Row {
        let row = match self {
            Self::Numbers(numbers) => Row::new(problem, numbers),
            Self::Text(text) => Row::of_text(problem, text),
        };
        row.expect("embedded and tested")
    }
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
    fn expand(self, earlier: &Scene) -> Vec<(Scene, Words)> {
        match self {
            Self::Sentence { say, show } => vec![(show.applied_to(earlier), Words::Say(say))],
            Self::Question { say, show, ask, answer } => {
                let asking = show.applied_to(earlier);
                let answered = answer.applied_to(&asking);
                vec![(asking, Words::Ask(say.clone(), ask.clone())), (answered, Words::Answer(say, ask))]
            }
            Self::Walk { walk } => walk::steps(earlier, &walk.applied_to(earlier)),
        }
    }
}

#[derive(Default)]
struct Script {
    outlines: Vec<Outline>,
    chapters: Vec<Chapter>,
    screens: Vec<Screen>,
    beats: Vec<Beat>,
}

impl Script {
    fn add_lesson(&mut self, written: WrittenScript) {
        let first_chapter = self.chapters.len();
        let first_screen = self.screens.len();
        let first_beat = self.beats.len();
        for chapter in written.chapter {
            self.chapters.push(Chapter { key: chapter.key, first_screen: self.screens.len() });
            for screen in chapter.screen {
                self.add_screen(chapter.problem, screen);
            }
        }
        self.outlines.push(Outline {
            number: self.outlines.len() + 1,
            chapters: first_chapter..self.chapters.len(),
            screens: first_screen..self.screens.len(),
            beats: first_beat..self.beats.len(),
            exercise: Exercise::named(&written.exercise).expect("embedded and tested"),
        });
    }

    fn add_screen(&mut self, problem: Problem, written: WrittenScreen) {
        let row = written.row.row(problem);
        let first_beat = self.beats.len();
        for beat in written.beats {
            let earlier = self.beats[first_beat..].last().map_or_else(|| Scene::empty(&row), |beat| beat.scene.clone());
            for (scene, words) in beat.expand(&earlier) {
                self.beats.push(Beat { screen: self.screens.len(), scene, words });
            }
        }
        let chapter = self.chapters.len() - 1;
        let beats = first_beat..self.beats.len();
        self.screens.push(Screen { key: written.key, row, chapter, beats, earlier_keys: written.was });
    }
}

static SCRIPT: LazyLock<Script> = LazyLock::new(|| {
    let mut script = Script::default();
    for source in SOURCES {
        script.add_lesson(toml_edit::de::from_str(source).expect("embedded and tested"));
    }
    script
});

pub fn outlines() -> &'static [Outline] {
    &SCRIPT.outlines
}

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
