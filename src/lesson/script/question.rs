//! A question to the class. Its numbers come from the solver, so that a changed row cannot leave a wrong one ticked.

use serde::Deserialize;

use super::Wording;
use crate::lesson::{Fact, Facts};

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub enum Ask {
    /// The answer is a number, offered beside other facts.
    Number { right: Fact, decoys: Vec<Fact> },
    /// The words on offer, each with the sign of the fact that it stands for.
    Sign { right: Fact, signs: Vec<(String, i64)> },
    /// About an idea, which no row can change.
    Idea { right: String, among: Vec<String> },
    #[serde(skip)]
    Own(OwnQuestion),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Of its fact or its words. A wrong choice's reason is found by it.
    pub name: Wording,
    /// `None` if it is words.
    pub number: Option<i64>,
    pub is_right: bool,
}

impl Ask {
    /// Whether it takes more than a sentence would.
    pub fn needs_room(&self) -> bool {
        // In bytes, so that a Chinese character counts for its width or more.
        const ONE_LINE: usize = 56;
        !matches!(self, Self::Own(own) if own.choices.is_empty() && own.ask.len() <= ONE_LINE && own.answer.len() <= 2 * ONE_LINE)
    }

    /// The one that answers it.
    pub fn fact(&self) -> Option<Fact> {
        match self {
            Self::Number { right, .. } | Self::Sign { right, .. } => Some(*right),
            Self::Idea { .. } => None,
            Self::Own(own) => own.hides,
        }
    }

    pub fn choices(&self, facts: &Facts) -> Vec<Choice> {
        let in_words = |name: &String, is_right| Choice { name: Wording::Key(name.clone()), number: None, is_right };
        match self {
            Self::Number { right, decoys } => {
                let choice = |&fact: &Fact| Choice {
                    name: Wording::Key(<&str>::from(fact).into()),
                    number: facts.get(fact),
                    is_right: fact == *right,
                };
                let mut choices: Vec<_> = decoys.iter().chain([right]).map(choice).collect();
                choices.sort_by_key(|choice| choice.number);
                choices
            }
            Self::Sign { right, signs } => {
                let right = facts.get(*right).map(i64::signum);
                signs.iter().map(|(name, sign)| in_words(name, Some(*sign) == right)).collect()
            }
            Self::Idea { right, among } => among.iter().map(|name| in_words(name, name == right)).collect(),
            Self::Own(own) => own
                .choices
                .iter()
                .map(|choice| Choice {
                    name: Wording::Own(choice.label.clone()),
                    number: None,
                    is_right: choice.why_not.is_none(),
                })
                .collect(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnQuestion {
    /// Empty if there is no question.
    pub ask: String,
    pub answer: String,
    pub choices: Vec<OwnChoice>,
    /// No figure shows it before the answer.
    pub hides: Option<Fact>,
    /// Whether the lit cell is empty until the answer.
    pub hides_cell: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnChoice {
    pub label: String,
    /// Why it is wrong. `None` if it is right.
    pub why_not: Option<String>,
}
