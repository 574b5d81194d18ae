//! The candidates of the cell in focus, to be tried one at a time.

use egui::{Rect, Ui};

use crate::{
    app::{Command, StepAction},
    figure::Role,
    lesson::BoardTab,
    text::{Label, explain, number, say},
    ui::kit::{Chip, Chips, Icon, ViewContext, region},
};

/// The table comes first, and with it the wrong order's verdict. The keys step through the candidates even so.
pub fn has_room(cx: &ViewContext, table: Rect) -> bool {
    table.height() >= if cx.stepper.fill().order.is_sound() { 160.0 } else { 210.0 }
}

/// Its room is kept even with no cell to open, so that the table stays still.
pub fn show(ui: &mut Ui, cx: &mut ViewContext, rect: Rect) {
    let locale = cx.locale;
    let filled = cx.focus().filter(|&cell| cx.stepper.fill().shows(cell));
    let Some(cell) = filled.and_then(|cell| cx.derive(cell)) else {
        return region::row(ui, rect, |ui| cx.aside_if_room(ui, say!(locale, "caption-press")));
    };
    let best = cell.best_until(cx.candidate().unwrap_or(cell.candidates.len() - 1)).value();
    // A move can be its own cell's best and still lose the game, and a review must not seem to tick it.
    let marks_best = cx.workspace.board().tab() != BoardTab::Review || cx.candidate().is_some();
    show_chips(ui, cx, rect, cell.candidates.len(), cell.best_index(), |index| {
        let candidate = cell.candidates[index];
        Tried {
            choice: explain::choice_name(locale, candidate.choice),
            value: number(candidate.value()),
            is_best: marks_best && candidate.value() == best,
        }
    });
}

/// A candidate, as its chip shows it once it has been tried.
pub struct Tried {
    pub choice: String,
    pub value: String,
    /// So far.
    pub is_best: bool,
}

/// `default` is the one to have in view while the cell is not open.
pub fn show_chips(
    ui: &mut Ui,
    cx: &mut ViewContext,
    rect: Rect,
    count: usize,
    default: usize,
    candidate: impl Fn(usize) -> Tried,
) {
    let locale = cx.locale;
    let opened = cx.candidate();
    let last_tried = opened.unwrap_or(count - 1);
    let is_settled = last_tried + 1 == count;
    let button = |icon, command: Command| (icon, command.label(locale), command.into());
    let chips = Chips {
        count,
        chosen: opened,
        default,
        previous: button(Icon::Up, Command::PreviousCandidate),
        next: button(Icon::Down, Command::NextCandidate),
    };
    chips.show(ui, cx, rect, |index| {
        let Tried { choice, value, is_best } = candidate(index);
        let is_best = is_best && index <= last_tried;
        let value = if index <= last_tried { value } else { "?".into() };
        let label = say!(locale, "candidate-chip", choice = choice, value = value, best = is_best && is_settled);
        Chip {
            name: label.clone(),
            label,
            role: match (is_best, is_settled) {
                (true, true) => Role::Good,
                (true, false) => Role::Costly,
                (false, _) => Role::Muted,
            },
            hover: None,
            action: StepAction::Candidate(Some(index).filter(|_| opened != Some(index))).into(),
        }
    });
}
