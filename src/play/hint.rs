/// Each press of Hint gives more away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStage {
    WhoIsWinning,
    WhereToLook,
    TheMove,
}

impl HintStage {
    pub fn next(self) -> Option<Self> {
        match self {
            Self::WhoIsWinning => Some(Self::WhereToLook),
            Self::WhereToLook => Some(Self::TheMove),
            Self::TheMove => None,
        }
    }
}
