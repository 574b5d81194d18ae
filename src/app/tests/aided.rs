//! However a dealt game's solution comes to be seen, the game counts as aided.

use strum::IntoEnumIterator;

use super::World;
use crate::{
    app::*,
    export::ExportKind,
    files::row_text,
    play::{DealStatus, Dealt},
};

const CODES: [&str; 3] = ["SG-medium6-42", "SG-ring3-11", "SG-palindrome1-5"];

impl World {
    fn dealing(code: &str) -> Self {
        let mut world = Self::new();
        world.act(DealAction::Open(Dealt::of_code(code).unwrap()));
        world
    }

    fn is_aided(&self, code: &str) -> bool {
        self.app.records.status(Dealt::of_code(code).unwrap()) == Some(DealStatus::Aided)
    }

    fn export(&mut self, kind: ExportKind) {
        let form = ExportForm { kind, ..self.app.export_form() };
        self.act(FileAction::Overwrite(
            FileRequest::Export(kind, form.format()),
            format!("a.{}", form.format().extension()).into(),
        ));
    }
}

#[test]
fn slides_pictures_and_copies_of_a_deal_are_help() {
    let explore = || Action::from(ViewAction::Mode(ModeName::Explore));
    let ways: [&[Action]; 4] = [
        &[Command::Present.into()],
        &[Command::AddScreen.into()],
        &[FileAction::CopyPicture(ExportForm::default()).into()],
        &[explore(), EditAction::CopyPuzzle.into(), Command::FillTable.into()],
    ];
    for code in CODES {
        for way in ways {
            let mut world = World::dealing(code);
            assert!(!world.is_aided(code));
            way.iter().for_each(|action| world.act(action.clone()));
            assert!(world.is_aided(code), "{code}: {way:?}");
        }
    }
}

#[test]
fn every_export_of_a_deal_is_help() {
    for kind in ExportKind::iter() {
        let mut world = World::dealing(CODES[0]);
        world.export(kind);
        assert!(world.is_aided(CODES[0]), "{kind:?}");
    }
}

#[test]
fn an_export_is_help_only_with_the_rows_that_it_holds() {
    let mut world = World::dealing(CODES[0]);
    world.act(EditAction::AddPuzzle);
    world.export(ExportKind::Slides);
    world.act(FileAction::SetExport(ExportForm { lesson: Some(0), ..ExportForm::default() }));
    world.export(ExportKind::Lesson);
    assert!(!world.is_aided(CODES[0]));
    world.export(ExportKind::Worksheet);
    assert!(world.is_aided(CODES[0]));
}

#[test]
fn a_deals_row_is_help_in_a_what_if_and_when_it_is_solved_beforehand() {
    let mut world = World::dealing(CODES[0]);
    let row = world.app.own.row().clone();
    world.act(Command::ToggleLesson);
    assert!(!world.is_aided(CODES[0]));
    world.act(EditAction::Row(row.clone(), UndoStep::New));
    assert!(world.is_aided(CODES[0]));

    let mut world = World::new();
    world.act(FileAction::Read(Input::Paste(row_text(&row).into())));
    world.act(Command::FillTable);
    world.act(DealAction::Open(Dealt::of_code(CODES[0]).unwrap()));
    assert!(world.is_aided(CODES[0]));
}
