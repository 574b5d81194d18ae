//! The strip along the bottom: a headline, most often the formula, and one sentence on why.

use egui::{Rect, Ui};

use super::{
    Cx, Pointed, paint,
    theme::{FORMULA, SENTENCE},
    widgets::{self, Cutter},
};
use crate::{
    figure::{Face, Role, Span, formula},
    game::{End, Game, Interval, Player, Turn},
    lesson::{BoardTab, Feedback},
    play::{Challenge, Grade, Search, SearchOutcome, Seat, Strategy, review},
    solve::{CallTree, Method, Table},
    text::{cell_name, explain, say, signed},
};

pub struct Caption {
    /// The same headline in ever shorter forms.
    pub headline: Vec<Vec<Span>>,
    pub sentence: String,
}

impl Caption {
    fn titled(title: String, role: Role, sentence: String) -> Self {
        Self { headline: vec![vec![(title, role)]], sentence }
    }
}

pub fn show(ui: &mut Ui, cx: &mut Cx, rect: Rect) {
    let Caption { headline, sentence } = requested(cx).unwrap_or_else(|| standing(cx));
    let mut area = Cutter(rect);
    if cx.app.shows_table() {
        let line = area.top(if cx.compact { 24.0 } else { 34.0 });
        area.0.min.y -= 3.0;
        show_headline(ui, cx, line, &headline, if cx.compact { 21.0 } else { FORMULA });
    }
    cx.fitted(ui, area.0, &[(sentence, Role::Ink)], if cx.compact { 16.0 } else { SENTENCE }, Face::Regular);
}

/// The longest form that fits at nearly full size, or else the shortest at any size.
pub fn show_headline(ui: &mut Ui, cx: &Cx, rect: Rect, forms: &[Vec<Span>], size: f32) {
    let laid_out = |form: &[Span], size| ui.painter().layout_job(paint::job(form, size, Face::Bold, cx.palette));
    let fitting = |form: &[Span]| (size * rect.width() / laid_out(form, size).size().x).floor().min(size);
    if let Some(form) = forms.iter().find(|form| fitting(form) >= 0.75 * size).or(forms.last()) {
        let galley = laid_out(form, fitting(form).max(8.0));
        widgets::row(ui, rect, |ui| ui.label(galley));
    }
}

/// What the user has just pointed at or asked for.
pub fn requested(cx: &Cx) -> Option<Caption> {
    let (desk, lang) = (cx.desk, cx.lang);
    let table = desk.solved.table.as_ref()?;
    if let Some(Pointed::Cell(cell)) =
        cx.pointed.filter(|_| cx.focus() != desk.focus() || desk.round.reviewed.is_none())
    {
        return of_cell(cx, cell);
    }
    if desk.in_quiz() {
        return None;
    }
    if desk.round.hint > 0 {
        let hint = explain::hint(lang, table, desk.game(), desk.round.hint)?;
        return Some(Caption::titled(say!(lang, "hint-title", stage = u32::from(desk.round.hint)), Role::Ink, hint));
    }
    if let Some(turn) = desk.round.reviewed {
        let judged = *review(table, desk.game()).get(turn)?;
        let title = say!(lang, "review-title", number = turn + 1, grade = judged.grade().name(), lost = judged.lost());
        return Some(Caption::titled(title, grade_role(judged.grade()), explain::judgement(lang, table, judged)));
    }
    if desk.round.why {
        let by_computer = |turn: Turn| Some((turn, desk.seats()[turn.player as usize].strategy()?));
        let (turn, strategy) = desk.game().turns().filter_map(by_computer).last()?;
        let reason = explain::reason(lang, strategy, table, turn.from, turn.end);
        return Some(Caption::titled(lang.name("seat", strategy.name()), Role::Ink, reason));
    }
    None
}

pub fn grade_role(grade: Grade) -> Role {
    [Role::Good, Role::Costly, Role::Bad][grade as usize]
}

fn standing(cx: &Cx) -> Caption {
    let (desk, lang) = (cx.desk, cx.lang);
    let general = |sentence| Caption { headline: vec![formula::general()], sentence };
    let Some(table) = &desk.solved.table else {
        return Caption::titled(
            explain::verdict(lang, desk.piles(), desk.solved.margin),
            Role::Ink,
            say!(lang, "table-too-large"),
        );
    };
    if desk.in_quiz() {
        return match desk.quiz.feedback {
            Some(Feedback::Right(cell) | Feedback::Shown(cell)) => {
                Caption { headline: formula::worked(cell), sentence: explain::cell(lang, cell) }
            }
            _ => general(say!(lang, "caption-definition")),
        };
    }
    if desk.board_tab == BoardTab::Strategies {
        return of_study(cx, table);
    }
    if !cx.app.shows_table() {
        return general(of_play(cx, table));
    }
    desk.focus().and_then(|cell| of_cell(cx, cell)).unwrap_or_else(|| general(say!(lang, "caption-start")))
}

/// Beside the big board: the rules, and then what there is to learn from the result.
fn of_play(cx: &Cx, table: &Table) -> String {
    let (desk, lang) = (cx.desk, cx.lang);
    let mine = |player: Player| desk.seats()[player as usize] == Seat::Human;
    if !desk.game().is_over() || desk.seats().iter().all(|&seat| seat == Seat::Human) || !desk.has_human() {
        return say!(lang, "board-rules-long");
    }
    let judged = review(table, desk.game());
    let own = || judged.iter().enumerate().filter(|(_, judged)| mine(judged.turn.player));
    let fatal = own().rfind(|(_, judged)| judged.grade() == Grade::ThrewWin);
    let lost_game = Player::ahead_by(desk.game().lead()).is_none_or(|winner| !mine(winner));
    match fatal.filter(|_| lost_game) {
        Some((turn, judged)) => say!(lang, "result-thrown", number = turn + 1, pile = judged.turn.size),
        None => say!(
            lang,
            "result-accuracy",
            best = own().filter(|(_, judged)| judged.lost() == 0).count(),
            moves = own().count()
        ),
    }
}

pub fn of_cell(cx: &Cx, interval: Interval) -> Option<Caption> {
    let (desk, lang, progress) = (cx.desk, cx.lang, cx.desk.progress());
    let truth = desk.solved.table.as_ref().filter(|table| interval.right() <= table.piles().count())?;
    if let Some(tree) = desk.call_tree() {
        return Some(of_call(cx, tree, interval));
    }
    if !progress.shows(interval) {
        let title = format!("{} = ?", cell_name(interval));
        return Some(Caption::titled(title, Role::Ink, say!(lang, "caption-unfilled", piles = interval)));
    }
    let cell = desk.shown_table()?.cell(interval);
    let finished = progress.is_full() && interval == truth.piles().whole();
    let sentences = match (progress.order.is_sound(), finished) {
        (true, true) => [explain::cell(lang, cell), explain::verdict(lang, truth.piles(), truth.margin())],
        (true, false) => [explain::cell(lang, cell), String::new()],
        (false, true) => [wrong_verdict(cx, cell.value()), say!(lang, "order-wrong-why")],
        (false, false) => [explain::misread_cell(lang, cell, truth.cell(interval)), String::new()],
    };
    Some(Caption { headline: formula::worked(cell), sentence: lang.join(sentences) })
}

pub fn wrong_verdict(cx: &Cx, wrong: i64) -> String {
    let right = cx.desk.solved.margin;
    say!(cx.lang, "order-wrong-verdict", wrong = wrong, right = right, lucky = wrong == right)
}

fn of_call(cx: &Cx, tree: CallTree, interval: Interval) -> Caption {
    let (desk, lang) = (cx.desk, cx.lang);
    let current = tree.stack(desk.call).pop().filter(|call| call.interval == interval);
    let kind = match current {
        None => "linked",
        Some(call) if call.repeats && desk.method == Method::Memo => "remembered",
        Some(call) if call.repeats => "repeated",
        Some(_) if interval.length() == 1 => "base",
        Some(_) => "new",
    };
    let [left, right] = End::BOTH.map(|end| interval.without(end).unwrap_or(interval));
    let sentence =
        say!(lang, format!("call-{kind}"), piles = interval, cell = cell_name(interval), left = left, right = right);
    Caption::titled(
        say!(lang, "call-title", calls = desk.call + 1, repeats = tree.repeats_until(desk.call)),
        Role::Ink,
        sentence,
    )
}

fn of_study(cx: &Cx, table: &Table) -> Caption {
    let (study, lang) = (&cx.desk.study, cx.lang);
    if let Some(challenge) = study.challenge {
        return of_challenge(cx, challenge, table);
    }
    let name = lang.name("seat", study.compared.name());
    let lead = cx.desk.solved.rival(study.compared).map_or(0, Game::lead);
    let sentence = match &study.finding {
        Some((flaw, SearchOutcome::Found(piles))) => {
            say!(
                lang,
                "search-found",
                flaw = flaw.name(),
                row = piles.to_string(),
                lead = signed(lead),
                margin = signed(table.margin())
            )
        }
        Some((_, SearchOutcome::Impossible)) => {
            say!(lang, "search-impossible", perfect = study.compared == Strategy::Perfect)
        }
        Some((_, SearchOutcome::Exhausted)) => {
            say!(lang, "search-exhausted", count = Search::REACH.0, largest = Search::REACH.1)
        }
        None => lang.join([say!(lang, format!("seat-{}-about", study.compared.name())), say!(lang, "study-path")]),
    };
    Caption::titled(name, Role::Ink, sentence)
}

fn of_challenge(cx: &Cx, challenge: Challenge, table: &Table) -> Caption {
    let (lang, piles) = (cx.lang, table.piles());
    let (corner, met) = (table.cell(piles.whole()), challenge.is_met(table));
    let figures = say!(
        lang,
        format!("challenge-{}-state", challenge.name()),
        margin = signed(table.margin()),
        greedy = signed(cx.desk.solved.rival(Strategy::Greedy).map_or(0, Game::lead)),
        parity = signed(cx.desk.solved.sums.margin()),
        even = cx.desk.solved.conditions[0],
        left = corner.pile(End::Left),
        right = corner.pile(End::Right),
        a = signed(corner.option(End::Left)),
        b = signed(corner.option(End::Right))
    );
    let advice = if met { String::new() } else { say!(lang, format!("challenge-{}-advice", challenge.name())) };
    let title = say!(lang, "challenge-title", name = lang.name("challenge", challenge.name()), met = met);
    Caption::titled(title, if met { Role::Good } else { Role::Ink }, lang.join([figures, advice]))
}
