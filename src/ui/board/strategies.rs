//! Every strategy on this row, the search for a row that beats one, and the challenges.

use egui::{Align, ProgressBar, Rect, Sense, Ui, WidgetInfo, vec2};

use crate::{
    app::StudyAction,
    figure::{DIGIT_WIDTH, Face, Role},
    game::{Game, Player},
    play::{Challenge, Flaw, Strategy},
    solve::Table,
    text::{Describe, say, signed},
    ui::{
        Cx, paint,
        theme::{BODY, SMALL},
        widgets::{self, Cutter},
    },
};

pub fn show(ui: &mut Ui, cx: &mut Cx, table: &Table, mut area: Cutter) {
    if area.0.width() > 760.0 {
        widgets::scrolling(ui, area.right(area.0.width() * 0.45), "tasks", |ui| tasks(ui, cx));
        widgets::scrolling(ui, area.0, "strategies", |ui| bars(ui, cx, table));
    } else {
        widgets::scrolling(ui, area.0, "strategies", |ui| {
            bars(ui, cx, table);
            tasks(ui, cx);
        });
    }
}

fn bars(ui: &mut Ui, cx: &mut Cx, table: &Table) {
    let (solved, lang) = (&cx.desk.solved, cx.lang);
    cx.aside(ui, say!(lang, "study-heading"));
    let leads = Strategy::ALL.map(|strategy| solved.rival(strategy).map(Game::lead));
    let (least, most) = leads.iter().flatten().fold((0, 1), |(least, most), &lead| (lead.min(least), lead.max(most)));
    let number_width = (solved.widest_value + 1) as f32 * BODY * DIGIT_WIDTH + 14.0;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (strategy, lead) in Strategy::ALL.into_iter().zip(leads) {
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::click());
            let (name, selected) = (lang.name("seat", strategy.name()), cx.desk.study.compared == strategy);
            let why_not = strategy.check(Player::First, table.piles().count()).err().map(|why| why.describe(lang));
            let result = why_not.unwrap_or_else(|| signed(lead.unwrap_or(0)));
            response.widget_info(|| {
                WidgetInfo::selected(egui::Role::RadioButton, true, selected, format!("{name}: {result}"))
            });
            paint::draw(ui, rect, cx.palette, |figure| {
                if selected || response.hovered() || response.has_focus() {
                    figure.fill(rect, 6.0, if selected { Role::Selection } else { Role::Band });
                }
                figure.text(rect.left_center() + vec2(8.0, 0.0), Align::Min, &name, BODY, Face::Regular, Role::Ink);
                let lane = rect.with_min_x(rect.left() + 130.0).shrink2(vec2(8.0, 6.0));
                let Some(lead) = lead else {
                    return figure.text(lane.left_center(), Align::Min, &result, SMALL, Face::Regular, Role::Muted);
                };
                let role = if lead == table.margin() {
                    Role::Good
                } else if lead < 0 {
                    Role::Bad
                } else {
                    Role::Costly
                };
                let x = |lead: i64| {
                    egui::remap(lead as f32, least as f32..=most as f32, lane.left() + number_width..=lane.right())
                };
                let bar = Rect::from_two_pos(egui::pos2(x(0), lane.top()), egui::pos2(x(lead), lane.bottom()));
                figure.fill(bar.expand2(vec2(0.5, 0.0)), 2.0, role);
                figure.text(
                    lane.left_center() + vec2(number_width - 12.0, 0.0),
                    Align::Max,
                    &result,
                    BODY,
                    Face::Bold,
                    role,
                );
            });
            cx.sending(
                response.on_hover_text(say!(lang, format!("seat-{}-about", strategy.name()))),
                StudyAction::Compare(strategy),
            );
        }
    });
}

fn tasks(ui: &mut Ui, cx: &mut Cx) {
    let (study, lang) = (&cx.desk.study, cx.lang);
    cx.aside(ui, say!(lang, "search-heading", name = lang.name("seat", study.compared.name())));
    ui.horizontal_wrapped(|ui| match &study.search {
        Some(search) => {
            cx.button(ui, say!(lang, "prompt-cancel"), true, StudyAction::StopSearch);
            ui.add(ProgressBar::new(search.fraction_done()).desired_width(200.0));
        }
        None => Flaw::BOTH
            .into_iter()
            .for_each(|flaw| _ = cx.button(ui, lang.name("search", flaw.name()), true, StudyAction::Find(flaw))),
    });
    cx.aside(ui, say!(lang, "challenge-heading"));
    ui.horizontal_wrapped(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for challenge in Challenge::ALL {
            let on = study.challenge == Some(challenge);
            cx.toggle(
                ui,
                lang.name("challenge", challenge.name()),
                on,
                StudyAction::Challenge((!on).then_some(challenge)),
            );
        }
    });
}
