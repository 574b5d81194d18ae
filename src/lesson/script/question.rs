//! A question to the class. Its numbers come from the solver, so that a changed row cannot leave a wrong one ticked.

use serde::Deserialize;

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// Of its fact or its words. A wrong choice's reason is found by it.
    pub name: &'static str,
    /// `None` if it is words.
    pub number: Option<i64>,
    pub is_right: bool,
}

impl Ask {
    /// The one that answers it.
    pub fn fact(&self) -> Option<Fact> {
        match self {
            Self::Number { right, .. } | Self::Sign { right, .. } => Some(*right),
            Self::Idea { .. } => None,
        }
    }

    pub fn choices(&'static self, facts: &Facts) -> Vec<Choice> {
        match self {
            Self::Number { right, decoys } => {
                let choice =
                    |&fact: &Fact| Choice { name: fact.into(), number: facts.get(fact), is_right: fact == *right };
                let mut choices: Vec<_> = decoys.iter().chain([right]).map(choice).collect();
                choices.sort_by_key(|choice| choice.number);
                choices
            }
            Self::Sign { right, signs } => {
                let right = facts.get(*right).map(i64::signum);
                signs.iter().map(|(name, sign)| Choice { name, number: None, is_right: Some(*sign) == right }).collect()
            }
            Self::Idea { right, among } => {
                among.iter().map(|name| Choice { name, number: None, is_right: name == right }).collect()
            }
        }
    }
}
