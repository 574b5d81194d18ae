//! Above the board in Play: how the game stands, what it is played for, and its stars.

use egui::{Id, Rect, Sense, Ui};

use crate::{
    figure::{Face, Role, stars},
    play::{Score, Stars},
    text::{explain, say},
    ui::kit::{
        Cutter, ViewContext,
        access::{self, Live},
        paint,
        theme::{BODY, FORMULA, LARGE, SMALL},
    },
};

const CELEBRATION_SECONDS: f64 = 1.3;

/// Only a game that ends in view is celebrated, and not one that is come back to.
#[derive(Clone, Copy, Default)]
pub enum Celebration {
    #[default]
    Unseen,
    Awaited {
        frame: u64,
    },
    Since(f64),
}

impl Celebration {
    /// From 0 to 1.
    fn progress(&mut self, ui: &Ui, cx: &ViewContext, stars: Option<Stars>) -> f32 {
        let (now, this_frame) = (ui.input(|input| input.time), ui.ctx().cumulative_frame_nr());
        *self = match (*self, stars) {
            (_, None) => Self::Awaited { frame: this_frame },
            (Self::Awaited { frame }, Some(Stars::Won | Stars::Par)) if frame + 1 >= this_frame => Self::Since(now),
            (Self::Awaited { .. }, _) => Self::Unseen,
            (other, _) => other,
        };
        match *self {
            Self::Since(start) if cx.app.settings().motion && now < start + CELEBRATION_SECONDS => {
                ui.ctx().request_repaint();
                ((now - start) / CELEBRATION_SECONDS) as f32
            }
            _ => 1.0,
        }
    }
}

/// It then takes the place of the board's own headline.
pub fn has_banner(cx: &ViewContext) -> bool {
    let is_contest = cx.workspace.document().set().entry().contest().is_some();
    cx.app.shows_game_alone() && (is_contest || cx.workspace.score().is_some())
}

pub fn show(ui: &mut Ui, cx: &ViewContext, celebration: &mut Celebration, area: &mut Cutter) {
    let (locale, app) = (cx.locale, cx.app);
    let entry = cx.workspace.document().set().entry();
    let play = &entry.puzzle.play;
    let mut banner = Cutter::new(area.top(if cx.compact { 46.0 } else { 62.0 }));
    if let Some((contest, duel)) = entry.contest().zip(play.duel()) {
        let names = &app.settings().names;
        let role = if contest.round_ends_with(&duel.game) { Role::Good } else { Role::Ink };
        let headline = explain::contest::headline(locale, names, contest, &duel.game);
        words(ui, cx, banner.rest, &headline, role, &explain::contest::aim(locale, names, contest, &duel.game));
    } else if let Some(score) = cx.workspace.score() {
        show_stars(ui, cx, celebration, banner.right(if cx.compact { 108.0 } else { 180.0 }), score);
        let role = match score.stars() {
            Some(Stars::Won | Stars::Par) => Role::Good,
            Some(Stars::Finished) if play.duel().is_some() && score.result < Some(0) => Role::Bad,
            Some(Stars::Finished) | None => Role::Ink,
        };
        let headline = explain::play::headline(locale, play, score);
        words(ui, cx, banner.rest, &headline, role, &explain::play::aim(locale, entry.problem(), score));
    }
    if let Some(dealt) = entry.dealt() {
        let mut counting = explain::play::counting(locale, app.records(), dealt, play, app.today());
        // The header has the levels in place of its name.
        if dealt.classic().is_some() {
            let name = explain::play::name(locale, app.records(), dealt, app.today());
            counting = say!(locale, "play-aside", name = name, rest = counting);
        }
        // Its height is fixed, so that the board stays put as the words change.
        let lines = if area.rest.width() < 1000.0 { 2.0 } else { 1.0 };
        area.rest.min.y -= 4.0;
        cx.fitted(ui, area.top(lines * SMALL * 1.25), &counting, SMALL, Face::Regular, Role::Muted);
    }
}

fn words(ui: &mut Ui, cx: &ViewContext, rect: Rect, headline: &str, role: Role, aim: &str) {
    let size = if cx.compact { LARGE } else { FORMULA };
    let mut area = Cutter::new(rect);
    access::announce(&cx.fitted(ui, area.top(size * 1.25), headline, size, Face::Bold, role), Live::Polite);
    area.rest.min.y -= 3.0;
    cx.fitted(ui, area.rest, aim, if cx.compact { BODY } else { LARGE }, Face::Regular, Role::Ink);
}

fn show_stars(ui: &Ui, cx: &ViewContext, celebration: &mut Celebration, rect: Rect, score: Score) {
    let earned = score.stars();
    let progress = celebration.progress(ui, cx, earned);
    paint::draw(ui, rect.expand(rect.height()), cx.palette, |figure| stars::draw(figure, rect, earned, progress));
    let response = ui.interact(rect, Id::unique("stars"), Sense::hover());
    access::name(&response, egui::Role::Image, || {
        say!(cx.locale, "stars-earned", count = earned.map_or(0, Stars::count))
    });
}
