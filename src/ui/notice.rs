//! Messages. Those that need reading stand in a bar; the rest float by.

use egui::{Align2, Frame, Id, Margin, Ui, vec2};

use super::{Cx, widgets::Icon};
use crate::{
    app::{Notice, NoticeKind, ViewAction},
    figure::Role,
    text::say,
};

fn offer(ui: &mut Ui, cx: &mut Cx, notice: &Notice) {
    if let Some((label, action)) = &notice.offer
        && ui.button(label).clicked()
    {
        cx.send(ViewAction::DismissNotice);
        cx.send(action.clone());
    }
}

pub fn show_standing(ui: &mut Ui, cx: &mut Cx) {
    let Some(notice) = cx.app.notice.as_ref().filter(|notice| !matches!(notice.kind, NoticeKind::Passing(_))) else {
        return;
    };
    let role = if notice.kind == NoticeKind::Error { Role::BadWash } else { Role::BoardWash };
    let frame =
        Frame::new().fill(cx.colour(role)).corner_radius(10).inner_margin(Margin::symmetric(12, 5)).outer_margin(3);
    frame.show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
                cx.icon_button(ui, Icon::Close, say!(cx.lang, "notice-dismiss"), true, ViewAction::DismissNotice);
                offer(ui, cx, notice);
                ui.vertical(|ui| {
                    ui.add_space(4.0);
                    cx.paragraph(ui, notice.text.clone(), Role::Ink);
                });
            });
        });
    });
}

pub fn show_floating(ui: &Ui, cx: &mut Cx) {
    let Some(notice) = cx.app.notice.as_ref().filter(|notice| matches!(notice.kind, NoticeKind::Passing(_))) else {
        return;
    };
    let area = egui::Area::new(Id::unique("notice"))
        .anchor(Align2::RIGHT_BOTTOM, vec2(-14.0, -14.0))
        .order(egui::Order::Foreground);
    area.show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).inner_margin(Margin::symmetric(12, 6)).show(ui, |ui| {
            ui.set_max_width(560.0);
            ui.horizontal(|ui| {
                offer(ui, cx, notice);
                cx.paragraph(ui, notice.text.clone(), Role::Ink);
            });
        });
    });
}
