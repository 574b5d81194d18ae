//! The row as text. While the text is at fault, the last good row stays in the other panels.

use egui::{Frame, Id, Key, Rect, TextBuffer, TextEdit, TextFormat, Ui, text::LayoutJob};

use crate::{
    app::{EditAction, FileAction, Input},
    figure::{Face, Role},
    files::{ReadError, is_invisible, read_text},
    game::Piles,
    text::{Describe, say},
    ui::{
        Cx,
        theme::{BODY, font},
        widgets,
    },
};

/// A longer row is not put in the field, where laying it out would slow every frame.
const MOST_SHOWN: usize = 200;

#[derive(Default)]
pub struct State {
    text: String,
    /// The row that `text` was last in step with.
    mirrors: Option<Piles>,
    error: Option<ReadError>,
    /// How many rows the text holds, if it needs Enter to become puzzles.
    rows: Option<usize>,
}

pub fn id() -> Id {
    Id::unique("row field")
}

pub fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let (piles, lang) = (cx.desk.piles(), cx.lang);
    let mut state = std::mem::take(&mut cx.view.editor.field);
    let focused = ui.memory(|memory| memory.has_focus(id()));
    if !focused && state.mirrors.as_ref() != Some(piles) {
        let text = if piles.count() <= MOST_SHOWN { piles.to_string() } else { String::new() };
        state = State { text, mirrors: Some(piles.clone()), ..State::default() };
    }

    let (ink, wash, error) = (cx.colour(Role::Ink), cx.colour(Role::BadWash), state.error.clone());
    let bad = TextFormat {
        background: wash,
        underline: (2.0, cx.colour(Role::Bad)).into(),
        ..TextFormat::simple(font(BODY, Face::Mono), ink)
    };
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
        let text = text.as_str();
        let fault = error.as_ref().map_or(0..0, |error| fault_range(text, error));
        let mut job = LayoutJob::default();
        job.append(&text[..fault.start], 0.0, TextFormat::simple(font(BODY, Face::Mono), ink));
        job.append(&text[fault.clone()], 0.0, bad.clone());
        job.append(&text[fault.end..], 0.0, TextFormat::simple(font(BODY, Face::Mono), ink));
        ui.painter().layout_job(job)
    };
    let field = TextEdit::singleline(&mut state.text)
        .id(id())
        .hint_text(say!(lang, "editor-field-hint", count = piles.count()))
        .font(font(BODY, Face::Mono))
        .margin(egui::Margin::symmetric(8, 3))
        .desired_width(f32::INFINITY)
        .layouter(&mut layouter);
    let response = widgets::row(ui, rect, |ui| ui.add(field)).accessible_name(say!(lang, "editor-field"));

    let merge = cx.view.editor.continues(&response);
    if response.changed() {
        let read = read_text(&state.text, None);
        state.rows = read.as_ref().ok().map(|reading| reading.puzzles.len()).filter(|&rows| rows > 1);
        match &read {
            Ok(reading) if state.rows.is_none() => {
                let changes = reading.puzzles[0].piles() != piles;
                cx.send(EditAction::Row { piles: reading.puzzles[0].piles().clone(), merge });
                cx.view.editor.typing.take_if(|_| !merge && !changes);
            }
            _ => _ = cx.view.editor.typing.take_if(|_| !merge),
        }
        state.error = read.err();
    }
    if response.lost_focus() {
        let entered = ui.input(|input| input.key_pressed(Key::Enter));
        if entered && state.rows.is_some() {
            cx.send(FileAction::Read(Input::Paste(state.text.as_str().into()), None));
        }
        // Enter on faulty text keeps it there to be mended.
        state.mirrors = (entered && state.error.is_some()).then(|| piles.clone());
    }

    let message = state
        .error
        .as_ref()
        .filter(|_| !state.text.is_empty())
        .map(|error| (error.fault.describe(lang), Role::BadWash));
    if let Some((message, role)) =
        message.or(state.rows.map(|rows| (say!(lang, "editor-several-rows", count = rows), Role::BoardWash)))
    {
        let bubble = egui::Area::new(id().with("message"))
            .fixed_pos(rect.left_bottom() + egui::vec2(0.0, 3.0))
            .interactable(false);
        bubble.order(egui::Order::Foreground).show(ui.ctx(), |ui| {
            ui.set_max_width(rect.width().max(420.0));
            Frame::popup(ui.style()).fill(cx.colour(role)).show(ui, |ui| cx.paragraph(ui, message, Role::Ink));
        });
    }
    cx.view.editor.field = state;
}

/// The bytes of `text` that an error points at.
fn fault_range(text: &str, error: &ReadError) -> std::ops::Range<usize> {
    let Some(place) = error.place else { return 0..0 };
    let length = error.fault.quote().map_or(1, |quote| quote.chars().count());
    let offset =
        |column| text.char_indices().filter(|&(_, c)| !is_invisible(c)).nth(column).map_or(text.len(), |(at, _)| at);
    offset(place.column - 1)..offset(place.column - 1 + length)
}
