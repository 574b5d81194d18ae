//! The row as text. While the text is at fault, the last good row stays in the other panels.

use std::ops::Range;

use egui::{Frame, Id, Key, Rect, TextBuffer, TextEdit, TextFormat, Ui, text::LayoutJob};

use crate::{
    app::{Action, EditAction, FileAction, Input},
    figure::{Face, Role},
    files::{ReadAs, ReadError, is_invisible, read_text, row_text},
    problem::Row,
    text::{Describe, say},
    ui::kit::{
        Typing, ViewContext,
        access::{self, Live},
        region,
        theme::{BODY, font},
    },
};

/// A longer row is not put in the field, where laying it out would slow every frame.
const MOST_SHOWN: usize = 200;

#[derive(Default)]
pub struct State {
    text: String,
    /// The row that `text` was last in step with.
    mirrors: Option<Row>,
    holds: Holds,
}

/// What the text reads as.
#[derive(Default)]
enum Holds {
    #[default]
    TheRow,
    /// They need Enter to become puzzles.
    Rows(usize),
    Error(ReadError),
}

pub fn id() -> Id {
    Id::unique("row field")
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, state: &mut State, typing: &mut Typing, rect: Rect) {
    let row = cx.workspace.row();
    let has_edited = typing.has_edited(id());
    if !has_edited && !ui.memory(|memory| memory.has_focus(id())) && state.mirrors.as_ref() != Some(row) {
        let text = if row.count() <= MOST_SHOWN { row_text(row) } else { String::new() };
        *state = State { text, mirrors: Some(row.clone()), holds: Holds::TheRow };
    }

    let mut layouter =
        |ui: &Ui, text: &dyn TextBuffer, _| ui.painter().layout_job(marked(cx, text.as_str(), &state.holds));
    let field = TextEdit::singleline(&mut state.text)
        .id(id())
        .hint_text(say!(cx.locale, "editor-field-hint", problem = row.problem(), count = row.count()))
        .font(font(BODY, Face::Mono))
        .margin(egui::Margin::symmetric(8, 3))
        .desired_width(f32::INFINITY)
        .layouter(&mut layouter);
    let response = region::row(ui, rect, |ui| ui.add(field)).accessible_name(say!(cx.locale, "editor-field"));

    let stays = response.lost_focus() && matches!(state.holds, Holds::Error(_)) && access::pressed(ui, Key::Enter);
    // Faulty text stays there to be mended.
    if stays {
        response.request_focus();
    } else {
        typing.watch(&response);
    }
    if response.changed() {
        state.holds = match read_text(&state.text, ReadAs::rows_of(row.problem())).map(|reading| reading.puzzles) {
            Ok(puzzles) if puzzles.len() > 1 => Holds::Rows(puzzles.len()),
            Ok(puzzles) => {
                if puzzles[0].row() != *row {
                    cx.send(EditAction::Row(puzzles[0].row(), typing.edit(&response)));
                }
                Holds::TheRow
            }
            Err(error) => Holds::Error(error),
        };
    }
    if response.lost_focus() && !stays {
        let is_entered = access::pressed(ui, Key::Enter);
        match &state.holds {
            // The row that it last read as has a number or a line cut short, which nobody meant.
            Holds::Error(error) if has_edited && error.fault.is_past_a_limit() => cx.send(Action::Undo),
            Holds::Rows(_) if is_entered => cx.send(FileAction::Read(Input::Paste(state.text.as_str().into()))),
            Holds::TheRow | Holds::Rows(_) | Holds::Error(_) => {}
        }
        state.mirrors = None;
    }
    match &state.holds {
        Holds::Error(error) if !state.text.is_empty() => {
            bubble(ui, cx, rect, error.fault.describe(cx.locale), Role::BadWash)
        }
        Holds::Rows(count) => {
            bubble(ui, cx, rect, say!(cx.locale, "editor-several-rows", count = *count), Role::BoardWash)
        }
        Holds::Error(_) | Holds::TheRow => {}
    }
}

fn bubble(ui: &Ui, cx: &ViewContext, field: Rect, message: String, fill: Role) {
    let area = egui::Area::new(id().with("message"));
    // On the stage the field is at the foot of the window.
    let area = if field.top() > ui.ctx().content_rect().center().y {
        area.pivot(egui::Align2::LEFT_BOTTOM).fixed_pos(field.left_top() - egui::vec2(0.0, 3.0))
    } else {
        area.fixed_pos(field.left_bottom() + egui::vec2(0.0, 3.0))
    };
    area.interactable(false).order(egui::Order::Foreground).show(ui.ctx(), |ui| {
        ui.set_max_width(field.width().max(420.0));
        Frame::popup(ui.style()).fill(cx.colour(fill)).show(ui, |ui| {
            access::announce(&cx.paragraph(ui, message, Role::Ink), Live::Polite);
        });
    });
}

/// The text, with the part that is at fault underlined.
fn marked(cx: &ViewContext, text: &str, holds: &Holds) -> LayoutJob {
    let fault = match holds {
        Holds::Error(error) => fault_range(text, error),
        Holds::TheRow | Holds::Rows(_) => 0..0,
    };
    let plain = TextFormat::simple(font(BODY, Face::Mono), cx.colour(Role::Ink));
    let underlined = TextFormat {
        background: cx.colour(Role::BadWash),
        underline: (2.0, cx.colour(Role::Bad)).into(),
        ..plain.clone()
    };
    let mut job = LayoutJob::default();
    job.append(&text[..fault.start], 0.0, plain.clone());
    job.append(&text[fault.clone()], 0.0, underlined);
    job.append(&text[fault.end..], 0.0, plain);
    job
}

/// The bytes of `text` that an error points at.
fn fault_range(text: &str, error: &ReadError) -> Range<usize> {
    let Some(place) = error.place else { return 0..0 };
    let length = error.fault.quote().map_or(1, |quote| quote.chars().count());
    let offset =
        |column| text.char_indices().filter(|&(_, c)| !is_invisible(c)).nth(column).map_or(text.len(), |(at, _)| at);
    offset(place.column - 1)..offset(place.column - 1 + length)
}
