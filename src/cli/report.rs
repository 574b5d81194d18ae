//! What `solve` and `match` print. The JSON fields and their order are a contract.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::{
    figure::digits,
    files::{Puzzle, excerpt},
    game::{End, Game, Piles, Player},
    play::Strategy,
    solve::{Sums, Table, margin, perfect_game},
    text::{Lang, explain, say, signed},
};

/// Terminals and scripts expect a hyphen for a minus.
pub fn plain(text: &str) -> String {
    text.replace('−', "-")
}

fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Streams `f[l][l..n]` for each `l`, so that a large table is never copied.
struct Rows<'a>(&'a Table);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((1..=self.0.piles().count()).map(|left| self.0.row(left).collect::<Vec<_>>()))
    }
}

pub struct Solution<'a> {
    puzzle: &'a Puzzle,
    table: Option<Table>,
    with_table: bool,
    margin: i64,
    /// The margin after each opening.
    openings: [i64; 2],
}

impl<'a> Solution<'a> {
    pub fn new(puzzle: &'a Puzzle, with_table: bool) -> Self {
        let piles = puzzle.piles();
        let openings = End::BOTH.map(|end| {
            let rest = piles.whole().without(end).and_then(|rest| Piles::new(piles.within(rest)).ok());
            piles.at(piles.whole().position(end)) - rest.as_ref().map_or(0, margin)
        });
        Self {
            puzzle,
            table: with_table.then(|| Table::new(piles).ok()).flatten(),
            with_table,
            margin: openings[0].max(openings[1]),
            openings,
        }
    }

    fn best(&self) -> Vec<&'static str> {
        let ends = End::BOTH.into_iter().take(self.puzzle.piles().count());
        ends.filter(|&end| self.openings[end as usize] == self.margin).map(End::name).collect()
    }

    fn moves(&self) -> Option<String> {
        Some(perfect_game(self.puzzle.piles())?.into_iter().map(End::letter).collect())
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            title: Option<&'a str>,
            piles: &'a [i64],
            classic: bool,
            margin: i64,
            winner: &'static str,
            first: i64,
            second: i64,
            odd_sum: i64,
            even_sum: i64,
            best: Vec<&'static str>,
            moves: Option<String>,
            /// Left out unless asked for, and `null` past the table's limit.
            #[serde(skip_serializing_if = "Option::is_none")]
            table: Option<Option<Rows<'a>>>,
        }
        let piles = self.puzzle.piles();
        let ([first, second], sums) = (piles.split(piles.whole(), self.margin), Sums::new(piles));
        let json = Json {
            title: Some(self.puzzle.title.as_str()).filter(|title| !title.is_empty()),
            piles: piles.sizes(),
            classic: piles.is_classic(),
            margin: self.margin,
            winner: Player::ahead_by(self.margin).map_or("draw", |player| ["first", "second"][player as usize]),
            first,
            second,
            odd_sum: sums.odd,
            even_sum: sums.even,
            best: self.best(),
            moves: self.moves(),
            table: self.with_table.then(|| self.table.as_ref().map(Rows)),
        };
        write_json(out, &json)
    }

    pub fn write_text(&self, out: &mut impl Write, lang: Lang, index: usize, of: usize) -> io::Result<()> {
        let piles = self.puzzle.piles();
        let sums = Sums::new(piles);
        let mut lines = vec![String::new(); index.min(1)];
        match excerpt(&self.puzzle.title, 200) {
            title if !title.is_empty() => lines.push(title),
            _ if of > 1 => lines.push(say!(lang, "sheet-puzzle", number = index + 1)),
            _ => {}
        }
        let best = if let [only] = self.best()[..] { only } else { "either" };
        let broken = ["count", "positive", "total"].into_iter().zip(piles.conditions()).filter(|(_, holds)| !holds);
        lines.extend([
            row_line(lang, piles),
            explain::verdict(lang, piles, self.margin),
            say!(lang, "cli-margin", margin = signed(self.margin)),
            say!(lang, "sheet-opening", best = best, left = self.openings[0], right = self.openings[1]),
        ]);
        lines.extend(self.moves().map(|moves| say!(lang, "cli-moves", moves = moves)));
        lines.extend(broken.map(|(condition, _)| say!(lang, "cli-not-classic", condition = condition)));
        lines.push(explain::colour_sums(lang, sums));
        lines.push(explain::promise(lang, sums, piles.is_classic()));
        writeln!(out, "{}", plain(&lines.join("\n")))?;
        self.table.iter().try_for_each(|table| write_table(out, table))
    }
}

fn row_line(lang: Lang, piles: &Piles) -> String {
    const SHOWN: usize = 40;
    let start: Vec<_> = piles.sizes().iter().take(SHOWN).map(i64::to_string).collect();
    let rest = if piles.count() > SHOWN { ", …" } else { "" };
    say!(lang, "cli-row", count = piles.count(), row = format!("[{}{rest}]", start.join(", ")))
}

fn write_table(out: &mut impl Write, table: &Table) -> io::Result<()> {
    let count = table.piles().count();
    let width = 2 + (1..=count).flat_map(|left| table.row(left)).chain([count as i64]).map(digits).max().unwrap_or(1);
    write!(out, "\n l\\r")?;
    (1..=count).try_for_each(|right| write!(out, "{right:width$}"))?;
    for left in 1..=count {
        write!(out, "\n{left:4}{}", " ".repeat(width * (left - 1)))?;
        table.row(left).try_for_each(|value| write!(out, "{value:width$}"))?;
    }
    writeln!(out)
}

pub fn write_match(
    out: &mut impl Write,
    lang: Lang,
    game: &Game,
    strategies: [Strategy; 2],
    json: bool,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Json<'a> {
        piles: &'a [i64],
        moves: String,
        first: i64,
        second: i64,
        margin: i64,
    }
    let [first, second] = Player::BOTH.map(|player| game.score(player));
    if json {
        return write_json(
            out,
            &Json { piles: game.piles().sizes(), moves: game.letters(), first, second, margin: game.lead() },
        );
    }
    let score = |player: Player| {
        say!(
            lang,
            "cli-score",
            player = player,
            strategy = strategies[player as usize].name(),
            score = game.score(player)
        )
    };
    let lines = [
        row_line(lang, game.piles()),
        say!(lang, "cli-match-moves", moves = game.letters()),
        score(Player::First),
        score(Player::Second),
        say!(lang, "cli-margin", margin = signed(game.lead())),
    ];
    writeln!(out, "{}", plain(&lines.join("\n")))
}
