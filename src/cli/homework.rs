//! `stone-game homework`.

use std::{
    io::{self, Write},
    sync::Arc,
};

use super::{Context, Failure, args::HomeworkArgs, notify};
use crate::{
    export::Paper,
    files::{self, roster::Roster, shown},
    homework::{self, Homework, HomeworkError, Terms},
    text::{Describe, Locale, say},
};

impl Context {
    pub(super) fn homework(&self, out: &mut impl Write, args: &HomeworkArgs) -> Result<(), Failure> {
        let locale = Locale { notation: args.notation, ..self.locale };
        let source = Some(&args.roster).filter(|&path| path != "-");
        let roster = match source {
            Some(path) => Roster::of_loaded(files::load_file(path)).map_err(|error| {
                Failure::Refused(say!(locale, "roster-failed", path = shown(path), cause = error.describe(locale)))
            })?,
            None => Roster::of_loaded(files::load(io::stdin())).map_err(|error| self.refuse(error))?,
        };
        let homework = Homework {
            roster: roster.into(),
            source: source.cloned(),
            terms: Terms { problem: self.problem.unwrap_or_default(), count: args.items, seed: args.class_seed },
            hides_recurrence: args.no_recurrence,
            locale,
            paper: args.paper.unwrap_or_else(Paper::of_system),
            progress: Arc::default(),
        };
        let folder = shown(&args.folder);
        let missing = homework.write(&args.folder, args.force).map_err(|error| {
            let failed = say!(locale, "homework-failed", path = &folder, cause = error.describe(locale));
            let advice = matches!(error, HomeworkError::Exists(_)).then(|| say!(locale, "cli-homework-force"));
            Failure::Refused(locale.join([failed].into_iter().chain(advice)))
        })?;
        homework::remarks(locale, &homework.roster).iter().for_each(|remark| notify(remark));
        if !missing.0.is_empty() {
            notify(&missing.describe(locale));
        }
        let saved = say!(locale, "homework-saved", path = folder);
        Ok(writeln!(out, "{}", locale.join([homework::summary(locale, &homework.roster), saved]))?)
    }
}
