//! A teacher's own screens, as they are edited and saved, and the script that they make.

use std::sync::Arc;

use super::{Ask, OwnQuestion, Picture, Scene, Script, Wording, Words, walk};
use crate::problem::Row;

/// A longer walk goes in one press, and so does any once a script has `MOST_BEATS`.
const LONGEST_WALK: usize = 300;
const MOST_BEATS: usize = 5_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnScreen {
    pub headline: String,
    pub subtitle: String,
    /// The title of the chapter that begins here, if one does.
    pub chapter: String,
    /// There is at least one, and all are on the same row.
    pub parts: Vec<Part>,
    /// Its index in the file that it came from, where its comments and unknown keys are.
    pub origin: Option<usize>,
}

/// A scene, and what is said over it. Each of the walk, the sentence and the question takes its own presses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub scene: Scene,
    /// Whether the stage gets there one cell, move or call at a time.
    pub walks: bool,
    pub sentence: String,
    pub question: OwnQuestion,
    /// What the stage shows with the answer, if not the same.
    pub reveal: Option<Scene>,
    /// Its index among the parts of its screen's origin.
    pub origin: Option<usize>,
}

impl OwnScreen {
    pub const MOST: usize = 500;
    pub const MOST_PARTS: usize = 50;
    /// In a whole set. Each is worked out whenever the set is read or saved, so this bounds that work.
    pub const MOST_OWN_TABLES: usize = 200;
    pub const MOST_CHOICES: usize = 4;
    /// In characters. More would not fit on the stage.
    pub const LONGEST_HEADLINE: usize = 100;
    pub const LONGEST_SENTENCE: usize = 400;
    pub const LONGEST_LABEL: usize = 40;

    pub fn new(headline: String, parts: Vec<Part>) -> Self {
        Self { headline, subtitle: String::new(), chapter: String::new(), parts, origin: None }
    }

    pub fn first_parts(&self, count: usize) -> Self {
        Self { parts: self.parts[..count].into(), ..self.clone() }
    }

    pub fn row(&self) -> Row {
        self.parts[0].scene.play.row()
    }

    pub fn scenes(&self) -> impl Iterator<Item = &Scene> {
        self.parts.iter().flat_map(|part| part.reveal.iter().chain([&part.scene]))
    }

    pub fn own_table_count(&self) -> usize {
        self.scenes().filter(|scene| scene.has(Picture::OwnTable)).count()
    }
}

impl Part {
    pub fn showing(scene: Scene) -> Self {
        Self {
            scene,
            walks: false,
            sentence: String::new(),
            question: OwnQuestion::default(),
            reveal: None,
            origin: None,
        }
    }

    /// What the stage shows after its last press.
    pub fn last_scene(&self) -> &Scene {
        self.reveal.as_ref().filter(|_| !self.question.ask.trim().is_empty()).unwrap_or(&self.scene)
    }

    /// What the stage shows until the answer, if that hides a cell.
    fn hiding_scene(&self) -> Option<Scene> {
        (self.question.hides_cell && !self.question.ask.trim().is_empty()).then(|| self.scene.before_its_cell())?
    }

    /// A walk stops short of a hidden cell, and lights each cell that it tells of.
    fn end_of_walk(&self) -> Scene {
        self.hiding_scene().map_or_else(|| self.scene.clone(), |scene| Scene { cell: None, ..scene })
    }

    /// Whether there are steps between `earlier` and its scene, for a walk to take.
    pub fn can_walk_from(&self, earlier: &Scene) -> bool {
        (1..=LONGEST_WALK).contains(&walk::steps(earlier, &self.end_of_walk()).take(LONGEST_WALK + 1).count())
    }
}

impl Script {
    /// There must be at least one screen.
    pub fn of_own(screens: &[Arc<OwnScreen>]) -> Self {
        let has_chapters = screens.iter().any(|screen| !screen.chapter.is_empty());
        let own = |text: &String| Wording::Own(text.clone());
        let mut script = Self::default();
        for screen in screens {
            // With no chapters, the list of them leads to each screen.
            if !screen.chapter.is_empty() {
                script.begin_chapter(own(&screen.chapter));
            } else if !has_chapters || script.chapters.is_empty() {
                script.begin_chapter(own(&screen.headline));
            }
            script.begin_screen(own(&screen.headline), own(&screen.subtitle), Vec::new());
            screen.parts.iter().for_each(|part| script.add_part(part));
        }
        script.end_lesson(None);
        script
    }

    fn add_part(&mut self, part: &Part) {
        let scene = &part.hiding_scene().unwrap_or_else(|| part.scene.clone());
        let question = &part.question;
        let first_beat = self.beats.len();
        let earlier = self.scene_so_far(&scene.play.row());
        if part.walks && first_beat < MOST_BEATS && part.can_walk_from(&earlier) {
            walk::steps(&earlier, &part.end_of_walk()).for_each(|(scene, words)| self.add_beat(scene, words));
        }
        if !part.sentence.trim().is_empty() {
            self.add_beat(scene.clone(), Words::Say(Wording::Own(part.sentence.clone())));
        }
        if !question.ask.trim().is_empty() {
            let text = Wording::Own(question.ask.clone());
            let choices = question.choices.iter().filter(|choice| !choice.label.trim().is_empty()).cloned().collect();
            let ask = Ask::Own(OwnQuestion { choices, ..question.clone() });
            self.add_beat(scene.clone(), Words::Ask(text.clone(), ask.clone()));
            self.add_beat(part.last_scene().clone(), Words::Answer(text, ask));
        }
        if self.beats.len() == first_beat {
            self.add_beat(scene.clone(), walk::telling(scene));
        }
    }
}
