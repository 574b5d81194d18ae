//! The lesson sets the same three panels as the user would, on a desk of its own.

use super::{App, Desk, Document, Entry, Mode, board::drill_seats};
use crate::{
    game::{End, Game, Piles},
    lesson::{Facts, Scene, Screen, screens},
    play::Seat,
    solve::Table,
};

#[derive(Clone, Copy, Debug)]
pub enum LessonAction {
    Next,
    Previous,
    GoTo(usize),
    /// The index of one of the question's choices.
    Choose(usize),
}

pub struct Lesson {
    pub index: usize,
    pub revealed: bool,
    pub chosen: Option<usize>,
    /// Of the screen's own row, whatever the teacher has since done to the panels.
    pub facts: Facts,
    /// Whether the screen is about the listing.
    pub code: bool,
    pub(super) own_desk: Desk,
}

impl Lesson {
    pub fn screen(&self) -> &'static Screen {
        &screens()[self.index]
    }

    pub fn is_asking(&self) -> bool {
        self.screen().ask.is_some() && !self.revealed
    }
}

impl App {
    pub(super) fn open_lesson(&mut self) {
        if self.lesson.is_none() {
            let mut own_desk = std::mem::replace(&mut self.desk, Desk::new(Document::default()));
            (own_desk.next_step_at, own_desk.round.reply_at) = (None, None);
            self.lesson = Some(Lesson {
                index: 0,
                revealed: false,
                chosen: None,
                facts: Facts(Vec::new()),
                code: false,
                own_desk,
            });
            (self.mode, self.settings.lesson_offered, self.maximised) = (Mode::Lesson, true, false);
            let saved = screens().iter().position(|screen| screen.key == self.settings.lesson_screen);
            self.show_screen(saved.unwrap_or(0), false);
        }
    }

    pub(super) fn close_lesson(&mut self) {
        if let Some(lesson) = self.lesson.take() {
            (self.desk, self.mode) = (lesson.own_desk, Mode::Explore);
            self.prompt_computer();
        }
    }

    pub(super) fn teach(&mut self, action: LessonAction) {
        let Some(lesson) = &mut self.lesson else { return };
        let index = lesson.index;
        match action {
            LessonAction::Next if lesson.is_asking() => self.show_screen(index, true),
            LessonAction::Next => self.show_screen(index + 1, false),
            LessonAction::Previous if lesson.revealed => self.show_screen(index, false),
            LessonAction::Previous => self.show_screen(index.wrapping_sub(1), true),
            LessonAction::GoTo(index) => self.show_screen(index, false),
            LessonAction::Choose(choice)
                if lesson.is_asking() && choice < lesson.screen().choices(&lesson.facts).len() =>
            {
                self.show_screen(index, true);
                self.lesson.iter_mut().for_each(|lesson| lesson.chosen = Some(choice));
            }
            LessonAction::Choose(_) => {}
        }
    }

    fn show_screen(&mut self, index: usize, revealed: bool) {
        let (Some(lesson), Some(screen)) = (&mut self.lesson, screens().get(index)) else { return };
        let Some(table) = Piles::new(&screen.row).ok().and_then(|piles| Table::new(&piles).ok()) else { return };
        (lesson.index, lesson.revealed, lesson.chosen) = (index, revealed && screen.ask.is_some(), None);
        lesson.facts = Facts::new(&table, screen.show.interval().unwrap_or(table.piles().whole()));
        lesson.code = screen.show.code.unwrap_or(false);
        self.desk = Desk::new(Document::new(vec![Entry::trial(table.piles().clone())]));
        set_scene(&mut self.desk, &table, &screen.show);
        if lesson.revealed {
            set_scene(&mut self.desk, &table, &screen.answer);
        }
        (self.front, self.notice) = (screen.show.panel.unwrap_or_default(), None);
        self.settings.lesson_screen.clone_from(&screen.key);
    }
}

fn set_scene(desk: &mut Desk, table: &Table, scene: &Scene) {
    let puzzle = &mut desk.document.entries[0].puzzle;
    if let Some(moves) = scene.moves.as_deref().and_then(End::parse_all) {
        puzzle.game = Game::with_moves(table.piles().clone(), moves);
    }
    if let Some(strategy) = scene.played_by.and_then(Seat::strategy) {
        puzzle.game = strategy.against_perfect(table);
    }
    // A position that the text talks about names the seats, and waits for the class.
    if !puzzle.game.moves().is_empty() {
        puzzle.seats = [Seat::Human; 2];
    }
    puzzle.seats = scene.drill.map_or(puzzle.seats, drill_seats);
    desk.round.drill = scene.drill.or(desk.round.drill);
    desk.table_tab = scene.table.unwrap_or(desk.table_tab);
    desk.board_tab = scene.board.unwrap_or(desk.board_tab);
    desk.study.compared = scene.compare.and_then(Seat::strategy).unwrap_or(desk.study.compared);
    desk.parity = scene.parity.unwrap_or(desk.parity);
    desk.order = scene.order.unwrap_or(desk.order);
    desk.method = scene.method.unwrap_or(desk.method);
    desk.filled = scene.fill.unwrap_or(desk.filled);
    desk.call = scene.calls.map_or(desk.call, |calls| calls - 1);
    desk.selected = scene.interval().or(desk.selected);
}
