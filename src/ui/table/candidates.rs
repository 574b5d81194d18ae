//! The candidates of the cell in focus, to be tried one at a time.

use egui::{Rect, Ui};

use crate::{
    app::{Command, StepAction},
    figure::Role,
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
    let opened = cx.candidate();
    let tried = opened.unwrap_or(cell.candidates.len() - 1);
    let best = cell.best_until(tried);
    let is_settled = tried + 1 == cell.candidates.len();
    let button = |icon, command: Command| (icon, command.label(locale), command.into());
    let chips = Chips {
        count: cell.candidates.len(),
        chosen: opened,
        default: cell.best_index(),
        previous: button(Icon::Up, Command::PreviousCandidate),
        next: button(Icon::Down, Command::NextCandidate),
    };
    chips.show(ui, cx, rect, |index| {
        let candidate = cell.candidates[index];
        let is_best = index <= tried && candidate.value() == best.value();
        let value = if index <= tried { number(candidate.value()) } else { "?".into() };
        let label = say!(
            locale,
            "candidate-chip",
            choice = explain::choice_name(locale, candidate.choice),
            value = value,
            best = is_best && is_settled
        );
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
