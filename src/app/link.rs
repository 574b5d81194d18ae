//! A page's address, which can carry a row, a lesson's screen or a deal. The names of its fields are a contract.

use std::collections::BTreeMap;

use strum::IntoEnumIterator;

use super::{App, DealAction, Entry, PuzzleSet, StepAction, Workspace, document::Document};
use crate::{
    files::{self, Puzzle, ReadAs, ReadError, excerpt},
    lesson::{Example, screen_named},
    play::Dealt,
    problem::{Problem, Row},
    solve::Order,
    text::{Describe, Lang, Locale, say},
};

/// Mail and course pages cut longer ones short.
const LONGEST_LINK: usize = 8_000;

#[derive(Clone, Debug)]
pub struct Address {
    /// Up to the fields.
    pub page: String,
    pub lang: Option<Lang>,
    pub link: Option<Result<Link, LinkError>>,
}

#[derive(Clone, Debug)]
pub enum Link {
    /// With no row, the problem's first example.
    Row { problem: Problem, row: Option<Row>, step: u64 },
    /// By its key.
    Screen(String),
    /// `None` for today's puzzle.
    Deal(Option<Dealt>),
}

#[derive(Clone, Debug)]
pub enum LinkError {
    UnknownField(String),
    BadValue {
        field: &'static str,
        value: String,
    },
    Row(ReadError),
    /// It names more than one of a row, a screen and a deal.
    Mixed,
}

impl Describe for LinkError {
    fn describe(&self, locale: Locale) -> String {
        match self {
            Self::UnknownField(name) => {
                say!(locale, "link-unknown-field", name = excerpt(name, 40), fields = Address::FIELDS.join(", "))
            }
            Self::BadValue { field, value } => {
                let problems = Problem::iter().map(Problem::name).collect::<Vec<_>>().join(", ");
                say!(locale, "link-bad-value", field = *field, value = excerpt(value, 40), problems = problems)
            }
            Self::Row(error) => error.describe(locale),
            Self::Mixed => say!(locale, "link-mixed"),
        }
    }
}

impl Address {
    pub const FIELDS: [&str; 6] = ["problem", "row", "step", "screen", "deal", "lang"];

    /// The fields follow `#` or `?`. After `?`, others are left alone, as a course page may need its own.
    pub fn parse(address: &str) -> Self {
        let (before, fragment) = address.split_once('#').unwrap_or((address, ""));
        let (path, query) = before.split_once('?').unwrap_or((before, ""));
        let fields_of = |text: &str| form_urlencoded::parse(text.as_bytes()).into_owned().collect::<Vec<_>>();
        let is_ours = |(name, value): &(String, String)| {
            Address::FIELDS.contains(&name.as_str()) && (name != "lang" || Lang::of_locale(value).is_some())
        };
        let (ours, theirs): (Vec<_>, Vec<_>) = fields_of(query).into_iter().partition(is_ours);
        let fields = Fields(ours.into_iter().chain(fields_of(fragment)).collect());
        let page = if theirs.is_empty() { path.into() } else { format!("{path}?{}", encoded(theirs)) };
        Self { page, lang: fields.lang().ok().flatten(), link: fields.link().transpose() }
    }
}

fn encoded(fields: Vec<(impl AsRef<str>, String)>) -> String {
    // Commas need no escape, and a row is easier to read with them.
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish().replace("%2C", ",")
}

struct Fields(BTreeMap<String, String>);

impl Fields {
    fn get<T>(&self, field: &'static str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, LinkError> {
        let read =
            |value: &String| read(value.trim()).ok_or_else(|| LinkError::BadValue { field, value: value.clone() });
        self.0.get(field).map(read).transpose()
    }

    fn lang(&self) -> Result<Option<Lang>, LinkError> {
        self.get("lang", Lang::of_locale)
    }

    fn link(&self) -> Result<Option<Link>, LinkError> {
        if let Some(name) = self.0.keys().find(|name| !Address::FIELDS.contains(&name.as_str())) {
            return Err(LinkError::UnknownField(name.clone()));
        }
        self.lang()?;
        let screen = self.get("screen", |key| screen_named(key).map(|_| Link::Screen(key.into())))?;
        let deal = self.get("deal", |code| match code {
            "today" => Some(Link::Deal(None)),
            code => Dealt::of_code(code)
                .filter(|dealt| dealt.classic().is_none_or(|deal| deal.check().is_ok()))
                .map(|dealt| Link::Deal(Some(dealt))),
        })?;
        let mut links = [self.row()?, screen, deal].into_iter().flatten();
        let link = links.next();
        if links.next().is_some() { Err(LinkError::Mixed) } else { Ok(link) }
    }

    fn row(&self) -> Result<Option<Link>, LinkError> {
        if ["problem", "row", "step"].iter().all(|&field| !self.0.contains_key(field)) {
            return Ok(None);
        }
        let problem =
            self.get("problem", |name| Problem::iter().find(|problem| problem.name() == name))?.unwrap_or_default();
        let read =
            |text: &String| files::read_text(text, ReadAs::all_of(problem)).map(|reading| reading.puzzles[0].row());
        let row = self.0.get("row").map(read).transpose().map_err(LinkError::Row)?;
        let cells = row.as_ref().unwrap_or(&Example::opening_of(problem).row().clone()).shape().cell_count() as u64;
        let step = self.get("step", |step| step.parse().ok().filter(|&step| step <= cells))?.unwrap_or(0);
        Ok(Some(Link::Row { problem, row, step }))
    }
}

impl App {
    /// Its address in a browser, with no link in it.
    pub fn page(&self) -> Option<&str> {
        self.page.as_deref()
    }

    pub fn is_in_browser(&self) -> bool {
        self.page.is_some()
    }

    /// With a good link, no stored work has been taken up, so there is none here to replace.
    pub(super) fn start_at(&mut self, address: Address) {
        self.page = Some(address.page);
        match address.link {
            None => {}
            Some(Err(error)) => {
                let locale = self.locale();
                self.show_error(say!(locale, "link-failed", cause = error.describe(locale)));
            }
            Some(Ok(Link::Row { problem, row, step })) => {
                let entry = row
                    .map_or_else(|| Entry::example(Example::opening_of(problem)), |row| Entry::trial(Puzzle::new(row)));

                self.own = Workspace::new(Document::new(PuzzleSet::of(vec![entry])));
                self.perform_if_allowed(StepAction::To(step));
            }
            Some(Ok(Link::Screen(key))) => {
                self.settings.lesson_screen = key;
                self.open_lesson();
            }
            Some(Ok(Link::Deal(dealt))) => {
                self.perform_if_allowed(DealAction::Open(dealt.unwrap_or(Dealt::daily(self.today))))
            }
        }
    }

    fn perform_if_allowed(&mut self, action: impl Into<super::Action>) {
        let action = action.into();
        if self.allows(&action) {
            self.perform(action);
        }
    }

    pub(super) fn copy_link(&mut self) {
        let link = format!("{}#{}", self.page().unwrap_or_default(), encoded(self.fields_of_view()));
        if link.len() > LONGEST_LINK {
            return self.show_error(say!(self.locale(), "link-too-long"));
        }
        self.copy(link);
    }

    fn fields_of_view(&self) -> Vec<(&'static str, String)> {
        if let Some(lesson) = self.mode.lesson().filter(|lesson| lesson.is_built_in()) {
            return vec![("screen", lesson.cue().screen().key().into())];
        }
        let workspace = self.workspace();
        if let Some(dealt) = workspace.document().set().entry().dealt().filter(|_| !self.shows_table()) {
            return vec![("deal", dealt.code())];
        }
        let row = workspace.row();
        let numbers = || row.numbers().iter().map(i64::to_string).collect::<Vec<_>>().join(",");
        let text = if row.is_text() { files::row_text(row) } else { numbers() };
        // In another order, that step would be other cells.
        let fill = workspace.stepper().fill();
        let step = Some(fill.filled).filter(|&filled| filled > 0 && fill.order == Order::default());
        [("problem", row.problem().name().into()), ("row", text)]
            .into_iter()
            .chain(step.map(|step| ("step", step.to_string())))
            .collect()
    }
}
