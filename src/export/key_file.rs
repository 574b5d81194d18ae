//! A worksheet's key, as a file of its own beside the questions.

use std::path::{Path, PathBuf};

use super::{ExportError, ExportKind, MissingGlyphs, Options, Part, Request};

/// The keyword in the properties of a PDF that holds only a key.
const MARK: &str = "stone-game-worksheet-key";

/// The files of one export, each with its path. The one that was asked for comes first.
pub type Files = Vec<(PathBuf, Vec<u8>)>;

/// Whether these are the bytes of a key that an earlier export wrote.
pub fn is_key(pdf: &[u8]) -> bool {
    pdf.windows(MARK.len()).any(|bytes| bytes == MARK.as_bytes())
}

impl Request {
    fn is_worksheet(&self, part: Part) -> bool {
        self.kind == ExportKind::Worksheet && self.options.part == part
    }

    pub(super) fn keyword(&self) -> Option<&'static str> {
        self.is_worksheet(Part::Key).then_some(MARK)
    }

    /// Where the key goes when the export goes to `path`, if it has a file of its own.
    pub fn key_path(&self, path: &Path) -> Option<PathBuf> {
        let mut name = path.file_stem().filter(|_| self.is_worksheet(Part::Apart))?.to_owned();
        name.push("-key.pdf");
        Some(path.with_file_name(name))
    }

    pub fn render_files(&self, path: &Path) -> Result<(Files, MissingGlyphs), ExportError> {
        let (bytes, missing) = self.render()?;
        let mut files = vec![(path.to_owned(), bytes)];
        if let Some(key_path) = self.key_path(path) {
            // The key has none of the user's text that the questions do not have, so it lacks no other glyph.
            let key = Self { options: Options { part: Part::Key, ..self.options }, ..self.clone() };
            files.push((key_path, key.render()?.0));
        }
        Ok((files, missing))
    }
}
