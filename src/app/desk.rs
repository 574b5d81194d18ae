//! Everything that the three panels show of one set of puzzles.

use std::cell::OnceCell;

use super::{Document, Entry, board::Round, history::History, study::Study};
use crate::{
    figure::{piles::Scale, table::widest_value},
    game::{End, Game, Interval, Piles, Player},
    lesson::{BoardTab, Question, Quiz, TableTab},
    play::{Seat, Strategy},
    solve::{CallTree, Method, Order, Progress, Sums, Table, cell_count, margin},
};

/// What is derived from the row, worked out once for each edit and not for each frame.
pub struct Solved {
    pub piles: Piles,
    pub margin: i64,
    pub sums: Sums,
    pub conditions: [bool; 3],
    pub scale: Scale,
    /// `None` past the table's limit.
    pub table: Option<Table>,
    pub perfect: Vec<End>,
    pub widest_value: usize,
    misordered: OnceCell<Option<Table>>,
    rivals: [OnceCell<Game>; Strategy::ALL.len()],
}

impl Solved {
    fn new(piles: &Piles, earlier: Option<Table>) -> Self {
        let table = earlier.map_or_else(|| Table::new(piles), |table| table.updated(piles)).ok();
        Self {
            piles: piles.clone(),
            margin: margin(piles),
            sums: Sums::new(piles),
            conditions: piles.conditions(),
            scale: Scale::of(piles),
            perfect: table.as_ref().map(|table| table.perfect_line(Some(piles.whole()))).unwrap_or_default(),
            widest_value: table.as_ref().map_or(1, widest_value),
            table,
            misordered: OnceCell::new(),
            rivals: Default::default(),
        }
    }

    pub fn is_classic(&self) -> bool {
        self.conditions == [true; 3]
    }

    /// The table as `order` leaves it.
    pub fn table_in(&self, order: Order) -> Option<&Table> {
        let table = if order.is_sound() {
            &self.table
        } else {
            self.misordered.get_or_init(|| Table::filled_in(order, &self.piles).ok())
        };
        table.as_ref()
    }

    /// The game that `strategy` plays against perfect replies, if it can take the first seat.
    pub fn rival(&self, strategy: Strategy) -> Option<&Game> {
        let table = self.table.as_ref().filter(|_| strategy.check(Player::First, self.piles.count()).is_ok())?;
        Some(self.rivals[strategy as usize].get_or_init(|| strategy.against_perfect(table)))
    }
}

pub struct Desk {
    pub document: Document,
    pub history: History,
    pub solved: Solved,
    pub table_tab: TableTab,
    pub board_tab: BoardTab,
    pub parity: bool,
    pub order: Order,
    pub filled: usize,
    pub selected: Option<Interval>,
    /// Set while the steps play by themselves.
    pub next_step_at: Option<f64>,
    pub quiz: Quiz,
    pub method: Method,
    /// The index of the current call in the call tree.
    pub call: u64,
    pub round: Round,
    pub study: Study,
}

impl Desk {
    pub fn new(document: Document) -> Self {
        let solved = Solved::new(document.entry().puzzle.piles(), None);
        Self {
            quiz: Quiz::new(Question::Value, solved.piles.count()),
            document,
            history: History::default(),
            solved,
            table_tab: TableTab::Fill,
            board_tab: BoardTab::Game,
            parity: false,
            order: Order::ByLength,
            filled: 0,
            selected: None,
            next_step_at: None,
            method: Method::Recursion,
            call: 0,
            round: Round::default(),
            study: Study::default(),
        }
    }

    pub fn entry(&self) -> &Entry {
        self.document.entry()
    }

    pub fn piles(&self) -> &Piles {
        &self.solved.piles
    }

    pub fn game(&self) -> &Game {
        &self.entry().puzzle.game
    }

    pub fn seats(&self) -> [Seat; 2] {
        self.entry().puzzle.seats
    }

    pub fn in_quiz(&self) -> bool {
        self.table_tab == TableTab::Quiz
    }

    /// The tree that the step keys walk, if they are not filling the table.
    pub fn call_tree(&self) -> Option<CallTree> {
        let shown = self.table_tab == TableTab::Tree && self.method != Method::Table;
        CallTree::new(self.piles().whole(), self.method).filter(|_| shown)
    }

    /// What the user has uncovered. No panel shows a value beyond it unless asked to.
    pub fn progress(&self) -> Progress {
        if self.in_quiz() {
            self.quiz.progress
        } else {
            Progress { order: self.order, count: self.piles().count(), filled: self.filled }
        }
    }

    /// The table on show, which in the wrong loop order is wrong.
    pub fn shown_table(&self) -> Option<&Table> {
        self.solved.table_in(self.progress().order)
    }

    /// `f[1][n]`, once it is uncovered. Past the table's limit there is nothing to uncover.
    pub fn known_margin(&self) -> Option<i64> {
        let progress = self.progress();
        (self.solved.table.is_none() || (progress.is_full() && progress.order.is_sound())).then_some(self.solved.margin)
    }

    /// The cell that the panels are about when the pointer is on none.
    pub fn focus(&self) -> Option<Interval> {
        self.solved.table.as_ref()?;
        match self.call_tree() {
            Some(tree) => self.selected.or(tree.stack(self.call).last().map(|call| call.interval)),
            None if self.in_quiz() => self.quiz.target(),
            None => self.selected.or(self.progress().current()),
        }
    }

    pub(super) fn is_untouched(&self) -> bool {
        self.document.entries == Document::default().entries
    }

    pub(super) fn change(&mut self, merge: bool, edit: impl FnOnce(&mut Entry)) {
        let mut entry = self.entry().clone();
        edit(&mut entry);
        self.history.change(&mut self.document, entry, merge);
        self.refresh();
    }

    pub(super) fn undo(&mut self) {
        if self.history.undo(&mut self.document) {
            self.after_time_travel();
        }
    }

    pub(super) fn redo(&mut self) {
        if self.history.redo(&mut self.document) {
            self.after_time_travel();
        }
    }

    /// The computer then waits to be asked, or undo could never get past its turn.
    fn after_time_travel(&mut self) {
        (self.round.aided, self.round.reply_at) = (true, None);
        self.refresh();
    }

    /// Brings everything that depends on the current puzzle up to date.
    pub(super) fn refresh(&mut self) {
        (self.round.hint, self.round.demo, self.round.reviewed) = (0, None, None);
        if self.board_tab == BoardTab::Review && !self.game().is_over() {
            self.board_tab = BoardTab::Game;
        }
        let seats = self.seats();
        self.round.drill.take_if(|&mut drill| super::board::drill_seats(drill) != seats);
        let piles = self.game().piles().clone();
        if piles == self.solved.piles {
            return;
        }
        let (count, was_full) = (piles.count(), self.filled == cell_count(self.piles().count()));
        if count != self.piles().count() {
            self.filled = if was_full { cell_count(count) } else { 0 };
            (self.selected, self.call) = (None, 0);
        }
        self.solved = Solved::new(&piles, self.solved.table.take());
        self.quiz = Quiz::new(self.quiz.question, count);
        self.study.finding = None;
    }

    /// For a row that the user has not seen: nothing of it is uncovered yet.
    pub(super) fn start_afresh(&mut self) {
        self.refresh();
        (self.filled, self.call, self.selected, self.next_step_at) = (0, 0, None, None);
        self.round = Round::default();
        self.study = Study::default();
    }

    pub(super) fn toggle_parity(&mut self) {
        self.parity ^= true;
        match (self.parity, self.board_tab) {
            (true, _) => self.board_tab = BoardTab::Proof,
            (false, BoardTab::Proof) => self.board_tab = BoardTab::Game,
            (false, _) => {}
        }
        self.end_drill();
    }

    /// A drill borrows the seats, and gives them back so that later games are against the usual opponent.
    pub(super) fn end_drill(&mut self) {
        if self.round.drill.take().is_some() {
            self.change(false, |entry| {
                (entry.puzzle.game, entry.puzzle.seats) = (entry.puzzle.game.rewound(0), Seat::DEFAULT)
            });
            self.round.reply_at = None;
        }
    }

    pub(super) fn show_table_tab(&mut self, tab: TableTab) {
        (self.table_tab, self.selected, self.next_step_at) = (tab, None, None);
        if tab == TableTab::Quiz {
            (self.round.hint, self.round.demo, self.round.reply_at) = (0, None, None);
        }
    }
}
