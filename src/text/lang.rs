//! The languages, and looking a message up in one's catalogue.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use super::Arg;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum Lang {
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    En,
    #[serde(rename = "zh-Hans")]
    #[strum(serialize = "zh-Hans")]
    Hans,
    #[serde(rename = "zh-Hant")]
    #[strum(serialize = "zh-Hant")]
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
    pub fn tag(self) -> &'static str {
        self.into()
    }

    pub fn of_system() -> Self {
        sys_locale::get_locales().find_map(|locale| Self::of_locale(&locale)).unwrap_or_default()
    }

    pub(super) fn of_locale(locale: &str) -> Option<Self> {
        let locale = locale.to_ascii_lowercase();
        match locale.split(['-', '_', '.']).collect::<Vec<_>>()[..] {
            ["zh", "hant" | "tw" | "hk" | "mo", ..] => Some(Self::Hant),
            ["zh", ..] => Some(Self::Hans),
            ["en" | "c" | "posix", ..] => Some(Self::En),
            _ => None,
        }
    }

    pub(super) fn source(self) -> &'static str {
        match self {
            Self::En => catalogue!("en"),
            Self::Hans => catalogue!("zh-Hans"),
            Self::Hant => catalogue!("zh-Hant"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Lang::En.parse());
        static SIMPLIFIED: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Lang::Hans.parse());
        static TRADITIONAL: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| Lang::Hant.parse());
        match self {
            Self::En => &ENGLISH,
            Self::Hans => &SIMPLIFIED,
            Self::Hant => &TRADITIONAL,
        }
    }

    fn parse(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(self.source().into()).unwrap_or_else(|(partial, _)| partial);
        bundle.add_resource_overriding(resource);
        bundle
    }

    /// Prefer [`say`](super::say). A caller that builds its key must list what it can build in `uses_keys!`.
    ///
    /// A missing message or argument fails a test, and in a release build shows as its name.
    pub fn format(self, key: &str, args: impl IntoIterator<Item = (&'static str, Arg)>) -> String {
        let pattern = self.bundle().get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {key} in {self:?}");
        let Some(pattern) = pattern else { return key.to_owned() };
        let args: FluentArgs = args.into_iter().map(|(name, arg)| (name, arg.into_value())).collect();
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{key}: {errors:?}");
        text
    }

    /// Sentences in a row. Chinese puts no space between them.
    pub fn join(self, sentences: impl IntoIterator<Item = String>) -> String {
        let sentences: Vec<_> = sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect();
        sentences.join(if self == Self::En { " " } else { "" })
    }
}
