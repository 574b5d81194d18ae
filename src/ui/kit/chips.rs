//! A strip of small buttons, one for each move or candidate, between the two that step through them.

use egui::{Button, Rect, Ui};

use super::{
    context::ViewContext,
    icon::Icon,
    region,
    theme::{BODY, ICON_BUTTON},
};
use crate::{
    app::{Action, BoardAction, ReviewAction},
    figure::{Face, Role},
    text::{Locale, say},
};

const GAP: f32 = 3.0;
const PADDING: f32 = 5.0;
/// Of the dots that say that the strip goes on.
const MORE_WIDTH: f32 = 16.0;
const SIZE: f32 = BODY - 1.0;
/// Few chips are narrower. It says how many are worth measuring for a page.
const NARROW_CHIP: f32 = 40.0;

pub struct Chip {
    pub label: String,
    pub role: Role,
    /// For a screen reader.
    pub name: String,
    pub hover: Option<String>,
    pub action: Action,
}

pub struct Chips {
    pub count: usize,
    pub chosen: Option<usize>,
    /// The one to have in view while none is chosen.
    pub default: usize,
    pub previous: (Icon, String, Action),
    pub next: (Icon, String, Action),
}

impl Chips {
    /// For stepping through a game.
    pub fn of_moves(locale: Locale, count: usize, chosen: Option<usize>) -> Self {
        Self {
            count,
            chosen,
            default: 0,
            previous: (Icon::Back, say!(locale, "review-previous"), BoardAction::Review(ReviewAction::Previous).into()),
            next: (Icon::Forward, say!(locale, "review-next"), BoardAction::Review(ReviewAction::Next).into()),
        }
    }

    pub fn show(self, ui: &mut Ui, cx: &mut ViewContext, rect: Rect, chip: impl Fn(usize) -> Chip) {
        let room = rect.width() - 2.0 * (ICON_BUTTON.x + GAP + MORE_WIDTH);
        let page = self.page(room, &chip, |label| cx.width_of(ui, label, SIZE, Face::Bold));
        region::row(ui, rect, |ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            ui.spacing_mut().button_padding.x = PADDING;
            for (icon, label, action) in [self.previous, self.next] {
                cx.icon_button(ui, icon, label, action);
            }
            let goes_on = page.last().is_some_and(|(index, _)| index + 1 < self.count);
            if page.first().is_some_and(|&(index, _)| index > 0) {
                cx.aside(ui, "…".into());
            }
            for (index, chip) in page {
                let mut button =
                    Button::new(cx.text(chip.label, SIZE, Face::Bold, chip.role)).fill(cx.colour(chip.role.wash()));
                if self.chosen == Some(index) {
                    button = button.stroke((2.0, cx.colour(Role::Ink)));
                }
                let response = cx.control(ui, button, chip.action).accessible_name(chip.name);
                if let Some(hover) = chip.hover {
                    response.on_hover_text(hover);
                }
            }
            if goes_on {
                cx.aside(ui, "…".into());
            }
        });
    }

    /// The chips come a page at a time, so that each stays under the pointer that chose it.
    fn page(&self, room: f32, chip: impl Fn(usize) -> Chip, width_of: impl Fn(&str) -> f32) -> Vec<(usize, Chip)> {
        let wanted = self.chosen.unwrap_or(self.default);
        let measured = ((room / NARROW_CHIP) as usize).max(1);
        let first = wanted - wanted % measured;
        let mut page = Vec::new();
        let mut used = 0.0;
        for index in first..self.count.min(first + measured) {
            let chip = chip(index);
            let width = width_of(&chip.label) + 2.0 * PADDING + GAP + 2.0;
            if used + width > room && !page.is_empty() {
                if index > wanted {
                    break;
                }
                page.clear();
                used = 0.0;
            }
            used += width;
            page.push((index, chip));
        }
        page
    }
}
