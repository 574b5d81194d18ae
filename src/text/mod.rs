//! Every sentence that a user reads. The words are in `assets/locales`; the code here picks them.

mod errors;
pub mod explain;
mod listing;
mod reading;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use errors::Describe;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
pub use listing::{Code, Listing, Mark};
use serde::{Deserialize, Serialize};

use crate::{
    game::{End, Interval, Player},
    solve::Colour,
};

/// `say!(lang, "key", name = value, ...)` is that message of the catalogue, filled in.
macro_rules! say {
    ($lang:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $lang.format(&$key, [$((stringify!($name), $crate::text::Arg::from($value))),*])
    };
}
pub(crate) use say;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lang {
    #[default]
    #[serde(rename = "en")]
    En,
    #[serde(rename = "zh-Hans")]
    Hans,
    #[serde(rename = "zh-Hant")]
    Hant,
}

macro_rules! catalogue {
    ($tag:literal) => {
        concat!(
            include_str!(concat!("../../assets/locales/", $tag, "/window.ftl")),
            include_str!(concat!("../../assets/locales/", $tag, "/teaching.ftl")),
            include_str!(concat!("../../assets/locales/", $tag, "/lesson.ftl")),
            include_str!(concat!("../../assets/locales/", $tag, "/files.ftl")),
            include_str!(concat!("../../assets/locales/", $tag, "/reading.ftl")),
        )
    };
}

impl Lang {
    pub const ALL: [Self; 3] = [Self::En, Self::Hans, Self::Hant];

    pub fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Hans => "zh-Hans",
            Self::Hant => "zh-Hant",
        }
    }

    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::of_locale(&locale)).unwrap_or_default()
    }

    fn of_locale(locale: &str) -> Option<Self> {
        let locale = locale.to_ascii_lowercase();
        match locale.split(['-', '_', '.']).collect::<Vec<_>>()[..] {
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Some(Self::Hant),
            ["zh", ..] => Some(Self::Hans),
            ["en" | "c" | "posix", ..] => Some(Self::En),
            _ => None,
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::En => catalogue!("en"),
            Self::Hans => catalogue!("zh-Hans"),
            Self::Hant => catalogue!("zh-Hant"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] = [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(
                FluentResource::try_new(self.source().into()).unwrap_or_else(|(partial, _)| partial),
            );
            bundle
        })
    }

    /// A missing message or argument fails a test, and in a release build shows as its name.
    pub fn format(self, key: &str, args: impl IntoIterator<Item = (&'static str, Arg)>) -> String {
        let pattern = self.bundle().get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {key} in {self:?}");
        let Some(pattern) = pattern else { return key.to_owned() };
        let args: FluentArgs = args.into_iter().map(|(name, arg)| (name, arg.0)).collect();
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text
    }

    /// One of a family of messages, such as `level-easy`.
    pub fn name(self, family: &str, member: &str) -> String {
        self.format(&format!("{family}-{member}"), [])
    }

    /// Sentences in a row. Chinese puts no space between them.
    pub fn join(self, sentences: impl IntoIterator<Item = String>) -> String {
        let sentences: Vec<_> = sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect();
        sentences.join(if self == Self::En { " " } else { "" })
    }
}

/// With a true minus sign.
pub fn number(value: i64) -> String {
    if value < 0 { format!("−{}", value.unsigned_abs()) } else { value.to_string() }
}

/// A lead, which shows its sign either way.
pub fn signed(value: i64) -> String {
    if value > 0 { format!("+{value}") } else { number(value) }
}

/// In brackets if negative, for use after an operator.
pub fn operand(value: i64) -> String {
    if value < 0 { format!("({})", number(value)) } else { number(value) }
}

/// A count with thousands separators. Pile sizes never get them, since commas separate piles.
pub fn grouped(value: u64) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", grouped(value / 1000), value % 1000) }
}

pub fn cell_name(interval: Interval) -> String {
    format!("f[{}][{}]", interval.left(), interval.right())
}

/// A value that a message can show or choose a variant by.
pub struct Arg(FluentValue<'static>);

macro_rules! args_from {
    ($($type:ty => |$value:ident| $fluent:expr,)*) => {
        $(impl From<$type> for Arg {
            fn from($value: $type) -> Self {
                Self($fluent.into())
            }
        })*
    };
}

args_from! {
    i64 => |value| if value < 0 { number(value).into() } else { FluentValue::from(value) },
    usize => |count| if count < 1000 { FluentValue::from(count) } else { grouped(count as u64).into() },
    u64 => |count| if count < 1000 { FluentValue::from(count) } else { grouped(count).into() },
    u32 => |count| count,
    String => |text| text,
    &String => |text| text.clone(),
    &str => |text| text.to_owned(),
    bool => |yes| if yes { "yes" } else { "no" },
    End => |end| end.name(),
    Colour => |colour| colour.name(),
    Player => |player| if player == Player::First { "first" } else { "second" },
    Interval => |interval| format!("{}..{}", interval.left(), interval.right()),
    std::cmp::Ordering => |order| ["behind", "level", "ahead"][(order as i8 + 1) as usize],
}
