//! The words of the lesson's screens.

use crate::{
    lesson::{Choice, Facts, Screen},
    text::{Arg, Locale, grouped, number, uses_keys},
};

/// The screen's text, or once it is `revealed` its answer.
pub fn screen(locale: Locale, screen: &Screen, facts: &Facts, revealed: bool) -> String {
    locale.format(&screen_key(screen, revealed), facts.iter().map(|(name, value)| (name, Arg::from(figure(value)))))
}

pub fn choice(locale: Locale, choice: &Choice) -> String {
    match *choice {
        Choice::Number(value) => figure(value),
        Choice::Words(words) => locale.format(&choice_key(words), []),
    }
}

fn figure(value: i64) -> String {
    u64::try_from(value).map_or_else(|_| number(value), grouped)
}

fn screen_key(screen: &Screen, revealed: bool) -> String {
    format!("lesson-{}{}", screen.key, if revealed { "-answer" } else { "" })
}

fn choice_key(words: &str) -> String {
    format!("choice-{words}")
}

// A screen that asks nothing is never revealed.
uses_keys!(
    crate::lesson::screens()
        .iter()
        .flat_map(|screen| [screen_key(screen, false), screen_key(screen, screen.ask.is_some())]),
    crate::lesson::screens()[0].facts().iter().map(|(name, _)| name)
);
uses_keys!(crate::lesson::screens().iter().flat_map(|screen| screen.choices(&screen.facts())).filter_map(
    |(choice, _)| match choice {
        Choice::Words(words) => Some(choice_key(words)),
        Choice::Number(_) => None,
    }
));
