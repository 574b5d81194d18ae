//! Messages. Those that need reading stand in a bar; the rest float by.

use egui::{Align2, Frame, Id, Margin, Ui, vec2};

use super::kit::{
    Icon, ViewContext,
    access::{self, Live},
};
use crate::{
    app::{Notice, NoticeKind, ViewAction},
    figure::Role,
    text::say,
};

fn offer(ui: &mut Ui, cx: &mut ViewContext, notice: &Notice) {
    if let Some(offer) = &notice.offer
        && ui.button(offer.label(cx.locale)).clicked()
    {
        cx.send(ViewAction::DismissNotice);
        cx.send(offer.action());
    }
}

fn text(ui: &mut Ui, cx: &ViewContext, notice: &Notice) {
    let live = if notice.kind == NoticeKind::Error { Live::Assertive } else { Live::Polite };
    access::announce(&cx.paragraph(ui, notice.text.clone(), Role::Ink), live);
}

pub fn show_standing(ui: &mut Ui, cx: &mut ViewContext) {
    let Some(notice) = cx.app.notice() else { return };
    let fill = match notice.kind {
        NoticeKind::Passing { .. } => return,
        NoticeKind::Standing | NoticeKind::Warning => cx.colour(Role::BoardWash),
        NoticeKind::Error => cx.colour(Role::BadWash),
    };
    Frame::new().fill(fill).corner_radius(10).inner_margin(Margin::symmetric(12, 5)).outer_margin(3).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
                cx.icon_button(ui, Icon::Close, say!(cx.locale, "notice-dismiss"), ViewAction::DismissNotice);
                offer(ui, cx, notice);
                ui.vertical(|ui| {
                    ui.add_space(4.0);
                    text(ui, cx, notice);
                });
            });
        });
    });
}

pub fn show_floating(ui: &Ui, cx: &mut ViewContext) {
    let Some(notice @ Notice { kind: NoticeKind::Passing { .. }, .. }) = cx.app.notice() else { return };
    // Over the menu bar it hides nothing that is being explained.
    let area = egui::Area::new(Id::unique("notice")).anchor(Align2::RIGHT_TOP, vec2(-6.0, 3.0));
    area.order(egui::Order::Foreground).interactable(notice.offer.is_some()).show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).inner_margin(Margin::symmetric(12, 6)).show(ui, |ui| {
            ui.set_max_width(560.0);
            ui.horizontal(|ui| {
                offer(ui, cx, notice);
                text(ui, cx, notice);
            });
        });
    });
}
