//! Looking a message up in a language's catalogue, and filling it in.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use strum::IntoEnumIterator;

use super::{Arg, Lang, Notation};

/// How things are put to this user: in which language, and in which notation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale {
    pub lang: Lang,
    pub notation: Notation,
}

impl From<Lang> for Locale {
    fn from(lang: Lang) -> Self {
        Self { lang, notation: Notation::default() }
    }
}

impl Locale {
    pub fn iter() -> impl Iterator<Item = Self> {
        Lang::iter().flat_map(|lang| Notation::iter().map(move |notation| Self { lang, notation }))
    }

    /// Each is parsed when it is first used.
    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        type Slot = (Locale, OnceLock<FluentBundle<FluentResource>>);
        static BUNDLES: LazyLock<Vec<Slot>> =
            LazyLock::new(|| Locale::iter().map(|each| (each, OnceLock::new())).collect());
        let (_, bundle) = BUNDLES.iter().find(|(each, _)| *each == self).expect("every locale is listed");
        bundle.get_or_init(|| self.parse())
    }

    fn parse(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.lang.tag().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        for source in [self.notation.terms(), self.lang.source().into()] {
            bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial));
        }
        bundle
    }

    /// Prefer [`say`](super::say). A caller that builds its key must list what it can build in `uses_keys!`.
    ///
    /// A missing message or argument fails a test, and in the app shows as its name.
    pub fn format(self, key: &str, args: impl IntoIterator<Item = (&'static str, Arg)>) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        assert!(pattern.is_some() || !cfg!(test), "no message {key} in {self:?}");
        let Some(pattern) = pattern else { return key.to_owned() };
        let args: FluentArgs = args.into_iter().map(|(name, arg)| (name, arg.written_in(self.notation))).collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        assert!(errors.is_empty() || !cfg!(test), "{key}: {errors:?}");
        text
    }

    /// Sentences in a row. Chinese puts no space between them.
    pub fn join(self, sentences: impl IntoIterator<Item = String>) -> String {
        let sentences: Vec<_> = sentences.into_iter().filter(|sentence| !sentence.is_empty()).collect();
        sentences.join(if self.lang == Lang::En { " " } else { "" })
    }
}
