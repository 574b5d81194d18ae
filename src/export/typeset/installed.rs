//! Finds installed fonts for what the embedded ones lack.

use std::{collections::HashMap, rc::Rc};

use fontique::{Attributes, Collection, FamilyId, FontWeight, GenericFamily, QueryFamily, QueryStatus, SourceCache};
use vello_cpu::peniko::FontData;

use super::Font;

pub struct InstalledFonts {
    collection: Collection,
    files: SourceCache,
    /// Every family, in the order to try when the system's favourites lack a grapheme.
    families: Vec<QueryFamily<'static>>,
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
        let families = names.iter().filter_map(|name| collection.family_id(name)).map(QueryFamily::Id).collect();
        Self { collection, files: SourceCache::default(), families, opened: HashMap::new(), found: HashMap::new() }
    }

    pub fn font_with(&mut self, grapheme: &str, is_bold: bool) -> Option<Rc<Font>> {
        let key = (grapheme.to_owned(), is_bold);
        if let Some(font) = self.found.get(&key) {
            return font.clone();
        }
        let font = self.search(grapheme, if is_bold { FontWeight::SEMI_BOLD } else { FontWeight::NORMAL });
        self.found.insert(key, font.clone());
        font
    }

    fn search(&mut self, grapheme: &str, weight: FontWeight) -> Option<Rc<Font>> {
        // Text fonts have a few emoji in black, which would look odd beside the others.
        let favourites = if is_emoji(grapheme) { GenericFamily::Emoji } else { GenericFamily::SansSerif };
        let mut query = self.collection.query(&mut self.files);
        query.set_families([favourites.into()].iter().chain(&self.families).copied());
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
