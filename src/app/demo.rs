//! Lines of play shown in place of the game: a cell played out, and the review.

use super::App;
use crate::{
    game::{End, Game, Interval},
    lesson::{BoardTab, Panel, TableTab},
    play::{Grade, Seat, review},
    solve::Order,
};

const DEMO_PAUSE: f64 = 0.8;

#[derive(Clone, Debug)]
pub struct Demo {
    pub line: Game,
    /// The moves before this one only lead to the cell, and count for nobody.
    pub counted_from: usize,
    pub shown: usize,
    pub next_at: Option<f64>,
}

impl App {
    pub(super) fn play_out(&mut self, cell: Interval) {
        let desk = &mut self.desk;
        let Some(table) = desk.solved.table.as_ref().filter(|_| desk.progress().shows(cell) && desk.order.is_sound())
        else {
            return;
        };
        let lefts = std::iter::repeat_n(End::Left, cell.left() - 1);
        let rights = std::iter::repeat_n(End::Right, desk.piles().count() - cell.right());
        let line = Game::new(desk.piles().clone()).continued(lefts.chain(rights).chain(table.perfect_line(Some(cell))));
        let before = desk.piles().count() - cell.length();
        desk.round.demo =
            Some(Demo { line, counted_from: before, shown: before, next_at: Some(self.now + DEMO_PAUSE) });
        (desk.selected, desk.round.reviewed, desk.board_tab, self.front) =
            (Some(cell), None, BoardTab::Game, Panel::Board);
    }

    pub(super) fn show_board_tab(&mut self, tab: BoardTab) {
        let desk = &mut self.desk;
        if tab != BoardTab::Review {
            desk.end_drill();
        }
        (desk.board_tab, desk.round.demo, desk.round.reviewed) = (tab, None, None);
        desk.parity |= tab == BoardTab::Proof;
        if let Some(table) =
            desk.solved.table.as_ref().filter(|_| tab == BoardTab::Review && desk.game().is_over() && !desk.in_quiz())
        {
            // Opens on the move with the most to teach.
            let (judged, seats) = (review(table, desk.game()), desk.seats());
            let weight = |&turn: &usize| {
                let judged = judged[turn];
                let mine = seats[judged.turn.player as usize] == Seat::Human;
                (mine && judged.lost() > 0, judged.grade() == Grade::ThrewWin, judged.lost(), std::cmp::Reverse(turn))
            };
            self.review((0..judged.len()).max_by_key(weight).unwrap_or(0), false);
        }
    }

    pub(super) fn review(&mut self, turn: usize, playing: bool) {
        let desk = &mut self.desk;
        let Some(table) = desk.solved.table.as_ref().filter(|_| desk.game().is_over() && turn < desk.piles().count())
        else {
            return;
        };
        let before = desk.game().rewound(turn);
        let line = before.continued(table.perfect_line(before.remaining()));
        desk.round.demo =
            Some(Demo { line, counted_from: 0, shown: turn, next_at: playing.then_some(self.now + DEMO_PAUSE / 2.0) });
        (desk.round.reviewed, desk.selected, desk.board_tab) = (Some(turn), before.remaining(), BoardTab::Review);
        (desk.table_tab, desk.order, desk.next_step_at) = (TableTab::Fill, Order::ByLength, None);
        desk.filled = desk.progress().total();
    }

    pub(super) fn tick_demo(&mut self) {
        if let Some(demo) = self.desk.round.demo.as_mut().filter(|demo| demo.next_at.is_some_and(|due| due <= self.now))
        {
            // A long line speeds up, so that it ends within about half a minute.
            let total = demo.line.moves().len();
            demo.shown = (demo.shown + (total - demo.counted_from).div_ceil(40)).min(total);
            demo.next_at = (demo.shown < total).then_some(self.now + DEMO_PAUSE);
        }
    }
}
