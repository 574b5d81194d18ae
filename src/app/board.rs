//! The game on the board: moves, the computer's replies, hints and the proof's drills.

use super::{App, Desk, Entry, Mode, QuizAction, demo::Demo};
use crate::{
    game::{End, Game, Interval, Player},
    lesson::{Answer, BoardTab, Drill, Example, Question},
    play::{Deal, Level, Seat, Strategy, outlooks},
    solve::Order,
    text::Describe,
};

/// Long enough to see one's own stones land before the reply.
const REPLY_PAUSE: f64 = 0.6;

#[derive(Clone, Copy, Debug)]
pub enum BoardAction {
    Take(End),
    ComputerMove,
    /// Lets two computers play on, or stops them.
    PlayPause,
    /// Moves a second, for two computers.
    Speed(f64),
    Hint,
    Why,
    ToggleOutlook,
    Restart,
    NewGame,
    /// With no seed, any will do.
    Deal {
        level: Level,
        count: usize,
        seed: Option<u64>,
    },
    Level(Level),
    Seat(Player, Seat),
    SwapSeats,
    /// Shows perfect play from a cell, and leaves the game as it is.
    PlayOut(Interval),
    Review(usize),
    PlayBetterLine,
    Retry,
    BackToGame,
    /// On the current row, or on one that breaks a condition.
    Drill(Drill, Option<&'static Example>),
    ResetRecords,
}

/// What goes with a game but is neither saved in its file nor undone.
#[derive(Clone, Debug, Default)]
pub struct Round {
    /// The stage of the hint on show, or 0.
    pub hint: u8,
    pub why: bool,
    pub outlook: bool,
    pub aided: bool,
    pub reply_at: Option<f64>,
    pub demo: Option<Demo>,
    pub reviewed: Option<usize>,
    pub drill: Option<Drill>,
    /// A deal counts once, however often it is retried.
    recorded: bool,
    /// For the random strategy.
    seed: u64,
}

pub(super) fn drill_seats(drill: Drill) -> [Seat; 2] {
    match drill {
        Drill::Collect(_) => [Seat::Human, Seat::Computer(Strategy::Random)],
        Drill::Steal => [Seat::Computer(Strategy::Parity), Seat::Human],
    }
}

impl Desk {
    pub fn computer_to_move(&self) -> Option<Strategy> {
        self.seats()[self.game().mover()? as usize].strategy().filter(|_| self.solved.table.is_some())
    }

    pub fn has_human(&self) -> bool {
        self.seats().contains(&Seat::Human)
    }

    /// The game or the demonstration that is on the board, and the move that its scores count from.
    pub fn on_board(&self) -> (Game, usize) {
        match &self.round.demo {
            Some(demo) => (demo.line.rewound(demo.shown), demo.counted_from),
            None => (self.game().clone(), 0),
        }
    }
}

impl App {
    pub(super) fn board(&mut self, action: BoardAction) {
        match action {
            BoardAction::NewGame => {
                let level = self.settings.level;
                self.board(BoardAction::Deal {
                    level,
                    count: self.settings.deal_count.max(level.fewest_piles()),
                    seed: None,
                });
            }
            BoardAction::Deal { level, count, seed } => {
                let seed = seed.unwrap_or_else(|| self.dice.short_seed());
                self.deal(Deal { level, count, seed });
            }
            BoardAction::Level(level) => {
                self.settings.level = level;
                self.board(BoardAction::NewGame);
            }
            BoardAction::Speed(speed) => self.settings.move_speed = speed,
            BoardAction::ResetRecords => self.settings.records.clear(),
            _ if self.desk.solved.table.is_none() => {}
            BoardAction::Take(end) if self.desk.in_quiz() && self.desk.quiz.question == Question::End => {
                self.quiz(QuizAction::Answer(Answer::End(end)));
            }
            _ if self.desk.in_quiz() => {}
            BoardAction::Take(end) => self.take(end),
            BoardAction::ComputerMove => self.computer_moves(),
            BoardAction::PlayPause => {
                let round = &self.desk.round;
                self.desk.round.reply_at =
                    (round.reply_at.is_none() && self.desk.computer_to_move().is_some()).then_some(self.now);
            }
            BoardAction::Hint if !self.desk.game().is_over() => {
                let round = &mut self.desk.round;
                (round.hint, round.demo) = ((round.hint + 1).min(3), None);
            }
            BoardAction::Hint => {}
            BoardAction::Why => (self.desk.round.why, self.desk.round.hint) = (!self.desk.round.why, 0),
            BoardAction::ToggleOutlook => self.desk.round.outlook ^= true,
            BoardAction::Restart => self.rewind(0, self.desk.seats()),
            BoardAction::Seat(player, seat) => {
                let mut seats = self.desk.seats();
                seats[player as usize] = seat;
                self.rewind(self.desk.game().moves().len(), seats);
            }
            BoardAction::SwapSeats => self.rewind(0, [self.desk.seats()[1], self.desk.seats()[0]]),
            BoardAction::PlayOut(cell) => self.play_out(cell),
            BoardAction::Review(turn) => self.review(turn, false),
            BoardAction::PlayBetterLine => self.review(self.desk.round.reviewed.unwrap_or(usize::MAX), true),
            BoardAction::Retry => {
                if let Some(turn) = self.desk.round.reviewed {
                    self.desk.selected = None;
                    self.rewind(turn, self.desk.seats());
                }
            }
            BoardAction::BackToGame => (self.desk.round.demo, self.desk.round.reviewed) = (None, None),
            BoardAction::Drill(drill, example) => self.drill(drill, example),
        }
    }

    fn deal(&mut self, deal: Deal) {
        let piles = match deal.piles() {
            Ok(piles) => piles,
            Err(error) => return self.complain(error.describe(self.lang)),
        };
        (self.settings.level, self.settings.deal_count, self.prompt) = (deal.level, deal.count, None);
        self.note_giving_up();
        let mut entry = Entry { deal: Some(deal), ..Entry::trial(piles) };
        if self.desk.round.drill.is_none() {
            entry.puzzle.seats = self.desk.seats();
        }
        self.try_out(entry);
        self.desk.round.seed = deal.seed;
        if self.desk.board_tab == BoardTab::Strategies {
            self.desk.board_tab = BoardTab::Game;
        }
    }

    fn take(&mut self, end: End) {
        // The key was aimed at the demonstration, whose ends are not the game's.
        if self.desk.round.demo.take().is_some() {
            return self.desk.round.reviewed = None;
        }
        // A quick player need not wait out the pause.
        self.computer_moves();
        if self.desk.has_human() {
            self.play(end, false);
        }
    }

    fn computer_moves(&mut self) {
        let desk = &self.desk;
        if let (Some(strategy), Some(table), Some(remaining)) =
            (desk.computer_to_move(), &desk.solved.table, desk.game().remaining())
        {
            // A reply is undone together with the move that it answers.
            self.play(strategy.choose(table, remaining, desk.round.seed), desk.has_human());
        }
    }

    fn play(&mut self, end: End, merge: bool) {
        if self.desk.game().is_over() {
            return;
        }
        self.desk.change(merge, |entry| _ = entry.puzzle.game.take(end));
        self.prompt_computer();
        let desk = &mut self.desk;
        if let (true, Some(deal), [Seat::Human, Seat::Computer(opponent)], Some(table)) =
            (desk.game().is_over(), desk.entry().deal, desk.seats(), &desk.solved.table)
        {
            let aided = desk.round.aided || opponent != Strategy::Perfect;
            if !desk.round.recorded {
                self.settings.records.entry(deal.level).or_default().add(table, desk.game(), aided);
            }
            desk.round.recorded = true;
        }
    }

    /// Starts the pause before the computer's reply. Two computers wait to be started.
    pub(super) fn prompt_computer(&mut self) {
        let due = self.desk.computer_to_move().is_some() && self.desk.has_human() && !self.desk.in_quiz();
        self.desk.round.reply_at = due.then_some(self.now + REPLY_PAUSE);
    }

    fn rewind(&mut self, turns: usize, seats: [Seat; 2]) {
        let count = self.desk.piles().count();
        if let Err(why) = Player::BOTH.into_iter().try_for_each(|player| seats[player as usize].check(player, count)) {
            return self.complain(why.describe(self.lang));
        }
        self.note_giving_up();
        self.desk.round.aided |= !self.desk.game().moves().is_empty();
        self.desk.round.seed = self.dice.short_seed();
        self.desk
            .change(false, |entry| (entry.puzzle.game, entry.puzzle.seats) = (entry.puzzle.game.rewound(turns), seats));
        self.prompt_computer();
    }

    fn drill(&mut self, drill: Drill, example: Option<&'static Example>) {
        if let Some(example) = example {
            self.try_out(Entry::example(example));
        }
        self.rewind(0, drill_seats(drill));
        let desk = &mut self.desk;
        desk.round.drill = (desk.seats() == drill_seats(drill)).then_some(drill);
        (desk.parity, desk.board_tab) = (true, BoardTab::Proof);
    }

    pub(super) fn tick_board(&mut self) {
        if self.desk.round.reply_at.take_if(|due| *due <= self.now).is_some() {
            self.computer_moves();
            if !self.desk.has_human() && !self.desk.game().is_over() {
                self.desk.round.reply_at = Some(self.now + 1.0 / self.settings.move_speed);
            }
        }
    }

    /// Walking away from a game that can no longer be won ends the streak.
    fn note_giving_up(&mut self) {
        let desk = &self.desk;
        if let (Some(deal), Some(table), false) =
            (desk.entry().deal, &desk.solved.table, desk.round.aided || desk.game().is_over())
            && desk.seats() == Seat::DEFAULT
            && outlooks(table, desk.game(), 1).last().is_some_and(|outlook| outlook.margin <= 0)
        {
            self.settings.records.entry(deal.level).and_modify(|record| record.streak = 0);
        }
    }

    /// A game counts as aided from the moment that any help is in view.
    pub(super) fn note_aids(&mut self) {
        let desk = &self.desk;
        let beyond_base_cases = desk.progress().filled > desk.piles().count()
            || (desk.progress().filled > 1 && desk.order != Order::ByLength);
        let round = &desk.round;
        let helped =
            round.hint > 0 || round.why || round.outlook || desk.parity || desk.board_tab == BoardTab::Strategies;
        self.desk.round.aided |= !desk.game().is_over() && (helped || (beyond_base_cases && self.mode != Mode::Play));
    }
}
