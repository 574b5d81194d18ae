//! A question on the page, with room for its answer or with the key's.

use egui::{Align, Rect, vec2};

use super::{
    GAP, TEXT_SIZE,
    questions::{Answer, Blank, Question},
};
use crate::{
    export::{pages::flow::Flow, typeset::left_to_right},
    figure::{DIGIT_WIDTH, Face, Role, digits},
    text::number,
};

const ANSWER_HEIGHT: f32 = 16.0;
const LABEL_WIDTH: f32 = 40.0;

impl Question {
    /// Without the gap that follows it.
    pub fn height(&self, flow: &Flow, number: usize, is_key: bool) -> f32 {
        let answer = match &self.answer {
            Answer::Sentence(answer) if is_key => flow.paragraph_height(answer, TEXT_SIZE, Face::Bold),
            Answer::Sentence(_) => ANSWER_HEIGHT,
            Answer::Candidates(blanks) => {
                blanks.len().div_ceil(per_line(flow, blanks)) as f32 * (ANSWER_HEIGHT + GAP) - GAP
            }
        };
        flow.paragraph_height(&self.numbered(number), TEXT_SIZE, Face::Regular) + GAP + answer
    }

    pub fn draw(&self, flow: &mut Flow, number: usize, is_key: bool) {
        flow.keep_together(self.height(flow, number, is_key));
        flow.paragraph(&self.numbered(number), TEXT_SIZE, Face::Regular, Role::Ink);
        match &self.answer {
            Answer::Sentence(answer) if is_key => {
                flow.paragraph(&left_to_right(answer), TEXT_SIZE, Face::Bold, Role::Ink)
            }
            Answer::Sentence(_) => {
                let space = flow.reserve(ANSWER_HEIGHT);
                underline(flow, space);
            }
            Answer::Candidates(blanks) => draw_blanks(flow, blanks, is_key),
        }
    }

    fn numbered(&self, number: usize) -> String {
        format!("{number}. {}", self.text)
    }
}

fn underline(flow: &mut Flow, space: Rect) {
    flow.figure().line([space.left_bottom(), space.right_bottom()], 0.5, Role::Muted);
}

/// The blanks are all as wide, so that none hints at its value.
fn per_line(flow: &Flow, blanks: &[Blank]) -> usize {
    let chars = blanks.iter().map(|blank| digits(blank.value)).max().unwrap_or(0).max(4);
    (flow.width() / (LABEL_WIDTH + (chars + 3) as f32 * DIGIT_WIDTH * TEXT_SIZE)) as usize
}

fn draw_blanks(flow: &mut Flow, blanks: &[Blank], is_key: bool) {
    let per_line = per_line(flow, blanks);
    for blanks in blanks.chunks(per_line) {
        let line = flow.reserve(ANSWER_HEIGHT);
        let width = line.width() / per_line as f32;
        for (index, blank) in blanks.iter().enumerate() {
            let place =
                Rect::from_min_size(line.min + vec2(width * index as f32, 0.0), vec2(width - GAP, line.height()));
            flow.figure().text(place.left_center(), Align::Min, &blank.label, TEXT_SIZE, Face::Regular, Role::Ink);
            let space = place.with_min_x(place.left() + LABEL_WIDTH - 4.0);
            underline(flow, space);
            if is_key {
                let value = number(blank.value) + if blank.is_best { " ✓" } else { "" };
                flow.figure().label(space.center(), value, TEXT_SIZE, Face::Bold, Role::Ink);
            }
        }
    }
}
