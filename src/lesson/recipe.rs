use strum::{EnumIter, IntoStaticStr};

/// What every solution by dynamic programming has to settle, in the order that it is best thought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RecipeStep {
    State,
    Choices,
    BaseCases,
    Order,
    Answer,
    Cost,
}

impl RecipeStep {
    /// Those that an exercise has a hint for. The order and the cost follow from what is written.
    pub const HINTED: [Self; 3] = [Self::State, Self::Choices, Self::BaseCases];
}
