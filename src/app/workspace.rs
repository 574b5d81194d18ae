//! Everything that the three panels show of one set of puzzles, and how the panels bear on each other.

use super::{
    BoardAction, BoardView, Env, Position, PuzzleSet, QuizAction, StepAction, Stepper, StrategyAction,
    board::{Board, ChallengeRows},
    document::{Document, SavedFile},
    earliest,
    stepper::Solved,
};
use crate::{
    files::Puzzle,
    game::{Game, Piles},
    lesson::{BoardTab, Question, TableTab},
    play::{Attempt, Seat, Seats},
};

pub struct Workspace {
    document: Document,
    board: Board,
    /// For the current puzzle.
    stepper: Stepper,
    /// For the row of a drill, a search or a challenge, while the board has one. The other stepper keeps its place.
    scratch_stepper: Option<Stepper>,
    shows_parity: bool,
    /// The current puzzle's game and seats at the last [`Workspace::settle`].
    settled_game: Game,
    settled_seats: Seats,
}

impl Default for Workspace {
    fn default() -> Self {
        Self::new(Document::new(PuzzleSet::default()))
    }
}

impl Workspace {
    pub(super) fn new(document: Document) -> Self {
        Self {
            board: Board::default(),
            stepper: Stepper::new(document.puzzle().piles()),
            scratch_stepper: None,
            shows_parity: false,
            settled_game: document.puzzle().game.clone(),
            settled_seats: document.puzzle().seats,
            document,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The current puzzle, which a scratch row may be hiding.
    pub fn puzzle(&self) -> &Puzzle {
        self.document.puzzle()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// For the row in view.
    pub fn stepper(&self) -> &Stepper {
        self.scratch_stepper.as_ref().unwrap_or(&self.stepper)
    }

    pub(super) fn puzzle_stepper(&self) -> &Stepper {
        &self.stepper
    }

    pub(super) fn stepper_mut(&mut self) -> &mut Stepper {
        self.scratch_stepper.as_mut().unwrap_or(&mut self.stepper)
    }

    pub fn solved(&self) -> &Solved {
        self.stepper().solved()
    }

    /// The row in view.
    pub fn row(&self) -> &Piles {
        &self.solved().piles
    }

    pub fn shows_scratch_row(&self) -> bool {
        self.scratch_stepper.is_some()
    }

    /// A scratch row that is not there to be edited: a drill's example, or what a search found.
    pub(super) fn shows_borrowed_row(&self) -> bool {
        self.shows_scratch_row() && self.board.challenge().is_none()
    }

    pub fn shows_parity(&self) -> bool {
        self.shows_parity
    }

    pub fn position(&self) -> Position {
        self.board.position(self.puzzle())
    }

    /// Who plays the game that is on the board.
    pub fn seats(&self) -> Seats {
        self.board.drill().map_or(self.puzzle().seats, |drill| drill.seats())
    }

    pub fn is_humans_turn(&self) -> bool {
        self.board.live_game(self.puzzle()).and_then(|live| live.mover()) == Some(Seat::Human)
    }

    /// A quiz takes the board's place, and a row too long for a table has no board.
    fn is_board_in_view(&self) -> bool {
        self.stepper().quiz().is_none() && self.solved().table.is_some()
    }

    /// The current puzzle's game, if it was dealt and so can count.
    pub(super) fn attempt(&self) -> Option<Attempt> {
        let entry = self.document.set().entry();
        Some(Attempt::new(entry.deal()?, &entry.puzzle.game, entry.puzzle.seats))
    }

    /// Whether anything in view says how to play the current puzzle.
    pub(super) fn shows_help(&self, table_is_in_view: bool) -> bool {
        let game_view = self.board.game_view();
        game_view.help.is_some()
            || game_view.shows_outlook
            || self.shows_parity
            || self.board.tab() == BoardTab::Strategies
            || (table_is_in_view && self.stepper.progress().is_past_base_cases())
    }

    /// Brings everything that is derived up to date. It runs after every action.
    pub(super) fn settle(&mut self, env: &mut Env) {
        let puzzle = self.document.puzzle();
        if puzzle.game != self.settled_game || puzzle.seats != self.settled_seats {
            let was_played_on = puzzle.game.continues(&self.settled_game) && puzzle.seats == self.settled_seats;
            self.board.follow_own_game(&puzzle.game, was_played_on);
            self.stepper.set_row(puzzle.piles());
            self.settled_game = puzzle.game.clone();
            self.settled_seats = puzzle.seats;
        }
        match (self.board.scratch_row(puzzle), &mut self.scratch_stepper) {
            (None, _) => self.scratch_stepper = None,
            (Some(row), Some(stepper)) => stepper.set_row(row),
            (Some(row), None) => {
                self.stepper.pause();
                let stepper = self.scratch_stepper.insert(Stepper::new(row));
                // A counterexample's point is its path through the table.
                if self.board.tab() == BoardTab::Strategies && self.board.challenge().is_none() {
                    stepper.uncover_all();
                }
            }
        }
        self.board.remember_challenge_row();
        self.board.schedule_computer(puzzle, self.is_board_in_view(), env);
    }

    pub(super) fn deadline(&self) -> Option<f64> {
        earliest([self.stepper().deadline(), self.board.deadline()])
    }

    pub(super) fn tick(&mut self, env: &mut Env) {
        let stepper = self.scratch_stepper.as_mut().unwrap_or(&mut self.stepper);
        stepper.tick(env.now, env.settings.step_speed);
        if let Some(table) = &stepper.solved().table {
            self.board.tick(&mut self.document, table, env);
        }
    }

    pub(super) fn step(&mut self, action: StepAction, env: &Env) {
        // The caption goes back to explaining the table.
        self.board.hide_help();
        self.stepper_mut().update(action, env.now);
    }

    pub(super) fn quiz(&mut self, action: QuizAction) {
        self.stepper_mut().update_quiz(action);
    }

    pub(super) fn start_quiz(&mut self, question: Question) {
        self.stepper.show_tab(TableTab::Quiz);
        self.stepper.update_quiz(QuizAction::Start(question));
    }

    pub(super) fn allows_on_board(&self, action: BoardAction) -> bool {
        let table = self.solved().table.as_ref().filter(|_| self.is_board_in_view());
        match action {
            BoardAction::Back => true,
            BoardAction::PlayOut(cell) if !self.stepper().knows(cell) => false,
            _ => table.is_some_and(|table| self.board.allows(action, self.puzzle(), table)),
        }
    }

    pub(super) fn act_on_board(&mut self, action: BoardAction, env: &mut Env) {
        let stepper = self.scratch_stepper.as_mut().unwrap_or(&mut self.stepper);
        let was_replaying = self.board.view().replay().is_some();
        match &stepper.solved().table {
            Some(table) => self.board.update(action, &mut self.document, table, env),
            None => self.board.go_back(),
        }
        // The table points at whatever the board is explaining.
        match (action, self.board.view()) {
            (BoardAction::PlayOut(cell), _) => stepper.select(Some(cell)),
            (BoardAction::Tab(_) | BoardAction::Review(_), BoardView::Review(review)) => {
                stepper.uncover_all();
                stepper.select(Some(review.chosen().turn.from));
            }
            _ if was_replaying => stepper.select(None),
            _ => {}
        }
        if let BoardAction::Tab(BoardTab::Proof) | BoardAction::Drill(..) = action {
            self.shows_parity = true;
        }
    }

    pub(super) fn allows_strategies(&self) -> bool {
        self.is_board_in_view() && self.board.tab() == BoardTab::Strategies
    }

    pub(super) fn compare_strategies(&mut self, action: StrategyAction) {
        self.board.compare_strategies(action);
    }

    pub(super) fn leave_strategies(&mut self) {
        if self.board.tab() == BoardTab::Strategies {
            self.board.show_game();
        }
    }

    pub(super) fn set_challenge_rows(&mut self, rows: ChallengeRows) {
        self.board.challenge_rows = rows;
    }

    pub(super) fn set_parity(&mut self, shows_parity: bool) {
        self.shows_parity = shows_parity;
    }

    /// The colours bring their proof with them, unless the board is busy with a scratch row.
    pub(super) fn toggle_parity(&mut self) {
        self.shows_parity = !self.shows_parity;
        if self.shows_parity && !self.shows_scratch_row() {
            self.board.show_proof();
        } else if !self.shows_parity && self.board.tab() == BoardTab::Proof {
            self.board.show_game();
        }
    }

    pub(super) fn escape(&mut self) {
        if self.board.view().replay().is_some() {
            self.board.go_back();
        }
        self.board.hide_help();
        self.stepper_mut().select(None);
    }

    /// Puts away all that is not the game.
    pub(super) fn clear_for_play(&mut self) {
        self.stepper.show_tab(TableTab::Fill);
        self.board.show_game();
        self.shows_parity = false;
    }

    pub(super) fn mark_saved(&mut self, file: SavedFile) {
        self.document.mark_saved(file);
    }

    /// An edit ends any drill, so that Undo then means the edit.
    pub(super) fn document_to_edit(&mut self) -> &mut Document {
        if self.board.drill().is_some() {
            self.board.go_back();
        }
        &mut self.document
    }

    /// Where an edit of the row in view goes: a challenge's document, or else the set.
    pub(super) fn row_document_mut(&mut self) -> &mut Document {
        self.board.challenge_document_mut().unwrap_or(&mut self.document)
    }

    /// For when another puzzle has become the current one: nothing of it is uncovered yet.
    pub(super) fn start_afresh(&mut self) {
        self.board.go_back();
        self.stepper.cover_all();
    }

    fn undoable_document(&self) -> Option<&Document> {
        let is_on_loan = self.shows_borrowed_row() || self.board.drill().is_some();
        (!is_on_loan).then(|| self.board.challenge_document().unwrap_or(&self.document))
    }

    pub(super) fn can_undo(&self) -> bool {
        match self.board.drill() {
            Some(drill) => drill.before_last_move().is_some(),
            None => self.undoable_document().is_some_and(Document::can_undo),
        }
    }

    pub(super) fn can_redo(&self) -> bool {
        self.undoable_document().is_some_and(Document::can_redo)
    }

    pub(super) fn undo(&mut self) {
        match self.board.drill() {
            Some(_) => self.board.undo_drill_move(),
            None => self.row_document_mut().undo(),
        }
    }

    pub(super) fn redo(&mut self) {
        self.row_document_mut().redo();
    }
}
