//! A place in a script, and what follows from the beats around it.

use super::{Ask, Beat, Outline, Screen, Script, Words};
use crate::lesson::Fact;

#[derive(Clone, Copy)]
pub struct Cue<'a> {
    pub script: &'a Script,
    /// Of the beat.
    pub index: usize,
}

impl<'a> Cue<'a> {
    pub fn beat(self) -> &'a Beat {
        &self.script.beats[self.index]
    }

    pub fn screen(self) -> &'a Screen {
        &self.script.screens[self.beat().screen]
    }

    pub fn outline(self) -> &'a Outline {
        self.script.outlines.iter().find(|outline| outline.beats.contains(&self.index)).expect("every beat is in one")
    }

    pub fn is_at_start(self) -> bool {
        self.index == self.outline().beats.start
    }

    pub fn is_at_end(self) -> bool {
        self.index + 1 == self.outline().beats.end
    }

    /// From 0 at this lesson's first beat to 1 at its last.
    pub fn progress(self) -> f32 {
        let beats = &self.outline().beats;
        if self.is_at_end() { 1.0 } else { (self.index - beats.start) as f32 / (beats.len() - 1) as f32 }
    }

    pub fn is_asking(self) -> bool {
        matches!(self.beat().words, Words::Ask(..))
    }

    /// What this screen has still to ask for, which no figure may show before then.
    pub fn withheld(self) -> Option<Fact> {
        self.script.beats[self.index..self.screen().beats.end].iter().find_map(|beat| match &beat.words {
            Words::Ask(_, ask) => ask.fact(),
            _ => None,
        })
    }

    pub fn has_new_row(self) -> bool {
        let beat = self.beat();
        beat.scene.shows_row() && !self.is_at_start() && self.script.beats[self.index - 1].row() != beat.row()
    }

    /// Where a script has several lessons, a title offers them all, and the end of one the next.
    pub fn lessons_offered(self) -> &'a [Outline] {
        let all = &self.script.outlines[..];
        let number = self.outline().number;
        match all {
            [_, _, ..] if self.is_at_start() => all,
            _ if self.is_at_end() => all.get(number..=number).unwrap_or_default(),
            _ => &[],
        }
    }

    pub fn offers_exercise(self) -> bool {
        self.is_at_end() && self.outline().exercise.is_some()
    }

    /// Whether this screen ever puts more under its words: a question's choices or its answer, lessons, or an exercise.
    pub fn has_choices(self) -> bool {
        let offers = |cue: Cue| {
            cue.beat().question().is_some_and(Ask::needs_room)
                || cue.offers_exercise()
                || !cue.lessons_offered().is_empty()
        };
        self.screen().beats.clone().any(|index| offers(self.script.cue(index)))
    }
}
