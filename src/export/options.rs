//! What an export may leave out, or draw in another way.

use crate::text::family;

/// Each is about some kinds of export, and means nothing to the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// A figure has no title, note or caption, and is cropped close.
    pub is_bare: bool,
    /// The call tree is that of a recursion with a memo.
    pub has_memo: bool,
    pub part: Part,
    /// A worksheet asks for the recurrence, and only its key gives it.
    pub hides_recurrence: bool,
}

/// Of a worksheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    /// The questions, and the key in a file of its own beside them.
    #[default]
    Apart,
    /// One file, with the key after the questions.
    Both,
    Questions,
    Key,
}

family!(Label::label for Part, "export-part-{}");

/// Whom a page is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Questions,
    Key,
}

impl Part {
    /// The sides in the file that is asked for.
    pub(super) fn sides(self) -> &'static [Side] {
        match self {
            Self::Both => &[Side::Questions, Side::Key],
            Self::Apart | Self::Questions => &[Side::Questions],
            Self::Key => &[Side::Key],
        }
    }
}
