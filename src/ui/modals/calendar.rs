//! The daily puzzles, a month at a time.

use egui::{Id, Rect, Sense, Ui, vec2};

use super::parts::{answers, close, heading};
use crate::{
    app::DealAction,
    figure::{Face, Role, stars},
    play::{Day, Dealt, Riddle},
    text::{Label, explain, say},
    ui::kit::{
        Icon, ViewContext, access, paint,
        theme::{BODY, SMALL},
    },
};

const DAYS_IN_A_WEEK: u32 = 7;
/// Every month gets the room of the longest, so that the buttons stay put.
const WEEKS: u32 = 6;
const WEEKDAYS_HEIGHT: f32 = 20.0;

/// `month` is the first day of the one on show.
pub fn show(ui: &mut Ui, cx: &mut ViewContext, month: &mut Option<Day>) {
    let (locale, today) = (cx.locale, cx.app.today());
    let first = month.get_or_insert(today.first_of_month());
    ui.horizontal(|ui| {
        if cx.icon(ui, Icon::Back, say!(locale, "calendar-earlier"), true).clicked() {
            *first = first.plus(-1).first_of_month();
        }
        if cx.icon(ui, Icon::Forward, say!(locale, "calendar-later"), first.a_month_on() <= today).clicked() {
            *first = first.a_month_on();
        }
        let name = explain::play::month(locale, *first);
        heading(ui, say!(locale, "calendar-title", month = name, year = first.year().to_string()));
    });
    show_month(ui, cx, *first);
    let streak = explain::play::streak(locale, cx.app.records().dailies(), today);
    cx.paragraph(ui, locale.join([streak, say!(locale, "calendar-about")]), Role::Muted);
    answers(ui, |ui| close(ui, cx));
}

fn show_month(ui: &mut Ui, cx: &mut ViewContext, first: Day) {
    let size = vec2(ui.available_width() / DAYS_IN_A_WEEK as f32, if cx.compact { 39.0 } else { 52.0 });
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), WEEKDAYS_HEIGHT + WEEKS as f32 * size.y));
    paint::draw(ui, rect, cx.palette, |figure| {
        for weekday in 0..DAYS_IN_A_WEEK {
            let at = rect.min + vec2((weekday as f32 + 0.5) * size.x, WEEKDAYS_HEIGHT / 2.0);
            figure.label(at, say!(cx.locale, "weekday-name", day = weekday + 1), SMALL, Face::Bold, Role::Muted);
        }
    });
    let days = (0..first.a_month_on().days_after(first)).map(|offset| first.plus(offset));
    for (place, day) in (first.weekday().num_days_from_monday()..).zip(days) {
        let corner = vec2((place % DAYS_IN_A_WEEK) as f32, (place / DAYS_IN_A_WEEK) as f32) * size;
        show_day(ui, cx, day, Rect::from_min_size(rect.min + corner + vec2(0.0, WEEKDAYS_HEIGHT), size).shrink(2.0));
    }
}

fn show_day(ui: &mut Ui, cx: &mut ViewContext, day: Day, rect: Rect) {
    let (locale, today) = (cx.locale, cx.app.today());
    let result = cx.app.records().dailies().of(day);
    let is_open = day <= today || result.is_some();
    let mut fill = Role::Paper;
    if is_open {
        let name = say!(
            locale,
            "calendar-day",
            date = explain::play::date(locale, day),
            name = Riddle::Daily(day).problem().label(locale),
            count = result.map_or(0, |result| result.stars.count()),
            aided = result.is_some_and(|result| result.aided)
        );
        let response = ui.interact(rect, Id::unique(("day", day.day_of_month())), Sense::click());
        access::name(&response, egui::Role::Button, || name.clone());
        cx.focus_ring(ui, &response);
        fill = match result {
            _ if response.hovered() => Role::ControlHover,
            Some(result) if result.on_time => Role::BoardWash,
            _ => Role::Control,
        };
        cx.on_click(response.on_hover_text(name), DealAction::Open(Dealt::daily(day)));
    }
    paint::draw(ui, rect.expand(2.0), cx.palette, |figure| {
        figure.fill(rect, 6.0, fill);
        if day == today {
            figure.outline(rect, 6.0, 2.0, Role::Ink);
        }
        let (number, marks) = rect.split_top_bottom_at_fraction(0.55);
        let role = if is_open { Role::Ink } else { Role::Muted };
        figure.label(number.center() + vec2(0.0, 1.0), day.day_of_month().to_string(), BODY, Face::Regular, role);
        if let Some(result) = result {
            let marks =
                Rect::from_center_size(marks.center() - vec2(0.0, 2.0), vec2(3.0, 1.0) * marks.height().min(18.0));
            stars::draw(figure, marks, Some(result.stars), 1.0);
        }
    });
}
