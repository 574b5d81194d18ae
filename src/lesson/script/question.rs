//! A question to the class. Its answers come from the solver, so that a changed row cannot leave a wrong one ticked.

use serde::Deserialize;

use crate::lesson::{Fact, Facts};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ask {
    pub right: Fact,
    /// Facts to offer beside it, when the answer is a number.
    #[serde(default)]
    decoys: Vec<Fact>,
    /// Or else the words for the fact being above, at and below 0. An empty one is not offered.
    signs: Option<[String; 3]>,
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
    pub fn choices(&'static self, facts: &Facts) -> Vec<Choice> {
        if let Some(signs) = &self.signs {
            let offered = signs.iter().zip([1, 0, -1]).filter(|(words, _)| !words.is_empty());
            let right = facts.get(self.right).signum();
            return offered.map(|(name, sign)| Choice { name, number: None, is_right: sign == right }).collect();
        }
        let choice =
            |&fact: &Fact| Choice { name: fact.into(), number: Some(facts.get(fact)), is_right: fact == self.right };
        let mut choices: Vec<_> = self.decoys.iter().chain([&self.right]).map(choice).collect();
        choices.sort_by_key(|choice| choice.number);
        choices
    }
}
