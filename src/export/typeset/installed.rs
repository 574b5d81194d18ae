//! Finds installed fonts for what the embedded ones lack.

use std::{collections::HashMap, rc::Rc};

use fontique::{Attributes, Collection, FamilyId, FontWeight, GenericFamily, QueryStatus, Script, SourceCache};
use vello_cpu::peniko::FontData;

use super::Font;
use crate::text::Lang;

pub struct InstalledFonts {
    collection: Collection,
    files: SourceCache,
    /// Every family, in the order to try when the system's favourites lack a grapheme.
    families: Vec<FamilyId>,
    /// By family, and by place in the family.
    opened: HashMap<(FamilyId, usize), Option<Rc<Font>>>,
    /// By grapheme, and by whether it is bold.
    found: HashMap<(String, bool), Option<Rc<Font>>>,
}

impl InstalledFonts {
    pub fn of_system() -> Self {
        Self::new(Collection::default())
    }

    #[cfg(test)]
    pub fn none() -> Self {
        Self::new(Collection::new(fontique::CollectionOptions { system_fonts: false, shared: false }))
    }

    fn new(mut collection: Collection) -> Self {
        // macOS starts the names of its private fonts with a dot. One of them has a placeholder for every character.
        let mut names: Vec<String> =
            collection.family_names().filter(|name| !name.starts_with('.')).map(str::to_owned).collect();
        // Those most like the embedded fonts come first. The name settles ties the same way every time.
        names.sort_by_cached_key(|name| (name.contains("Mono"), !name.contains("Sans"), name.clone()));
        let families = names.iter().filter_map(|name| collection.family_id(name)).collect();
        Self { collection, files: SourceCache::default(), families, opened: HashMap::new(), found: HashMap::new() }
    }

    pub fn font_with(&mut self, grapheme: &str, is_bold: bool, lang: Lang) -> Option<Rc<Font>> {
        let key = (grapheme.to_owned(), is_bold);
        if let Some(font) = self.found.get(&key) {
            return font.clone();
        }
        let font = self.search(grapheme, if is_bold { FontWeight::SEMI_BOLD } else { FontWeight::NORMAL }, lang);
        self.found.insert(key, font.clone());
        font
    }

    /// The fonts that the system itself would choose for this kind of grapheme.
    fn favourites(&mut self, grapheme: &str, lang: Lang) -> Vec<FamilyId> {
        if is_emoji(grapheme) {
            // Text fonts have a few emoji in black, which would look odd beside the others.
            self.collection.generic_families(GenericFamily::Emoji).collect()
        } else if is_chinese(grapheme) {
            // A system that is not set to Chinese would give the Japanese form of a character.
            let chinese = if lang == Lang::Hant { Lang::Hant } else { Lang::Hans };
            self.collection.fallback_families((Script::from_bytes(*b"Hani"), chinese.tag())).collect()
        } else {
            self.collection.generic_families(GenericFamily::SansSerif).collect()
        }
    }

    fn search(&mut self, grapheme: &str, weight: FontWeight, lang: Lang) -> Option<Rc<Font>> {
        let favourites = self.favourites(grapheme, lang);
        let mut query = self.collection.query(&mut self.files);
        query.set_families(favourites.iter().chain(&self.families).copied());
        query.set_attributes(Attributes { weight, ..Attributes::default() });
        let mut found = None;
        query.matches_with(|offered| {
            let open = || Font::new(FontData::new(offered.blob.clone(), offered.index)).map(Rc::new);
            let font = self.opened.entry(offered.family).or_insert_with(open);
            found = font.clone().filter(|font| grapheme.starts_with(|c| font.has_picture(c)) && font.has(grapheme));
            if found.is_some() { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        found
    }
}

fn is_emoji(grapheme: &str) -> bool {
    const SHOW_AS_EMOJI: char = '\u{fe0f}';
    grapheme.contains(|c| matches!(c, SHOW_AS_EMOJI | '\u{1f1e6}'..='\u{1faff}'))
}

fn is_chinese(grapheme: &str) -> bool {
    grapheme.starts_with(|c| matches!(c, '\u{3400}'..='\u{9fff}' | '\u{20000}'..='\u{3ffff}'))
}
