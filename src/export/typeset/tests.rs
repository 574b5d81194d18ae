use egui::{Align, pos2};

use super::*;
use crate::figure::Role;

fn set(typesetter: &Typesetter, text: &str) -> Vec<Run> {
    typesetter.set_line(pos2(0.0, 0.0), Align::Min, &[(text.into(), Role::Ink)], 10.0, Face::Regular)
}

/// The characters as they stand from left to right. Boxes have a place too, so this needs no installed font.
fn seen(text: &str) -> String {
    let runs = set(&Typesetter::embedded_only(Lang::En), text);
    runs.iter().flat_map(|run| run.glyphs.iter().map(|glyph| &run.text[glyph.source.clone()])).collect()
}

/// Wrapped to a little more than the width of `ruler`.
fn wrapped(text: &str, ruler: &str) -> Vec<String> {
    let typesetter = Typesetter::embedded_only(Lang::En);
    let ems = typesetter.width(ruler, Face::Regular) + 0.1;
    typesetter.wrap(text, Face::Regular, ems).into_iter().map(|line| line.text).collect()
}

fn reversed(text: &str) -> String {
    text.chars().rev().collect()
}

#[test]
fn hebrew_and_arabic_run_from_right_to_left_across_their_spaces() {
    for phrase in ["משחק האבנים הגדול", "لعبة الحجارة"] {
        assert_eq!(seen(&format!("A {phrase} Z")), format!("A {} Z", reversed(phrase)));
    }
}

#[test]
fn a_right_to_left_sentence_ends_on_the_left_and_keeps_its_numbers() {
    assert_eq!(seen(&in_own_direction("שבוע 12 DP!")), format!("!DP 12 {}", reversed("שבוע")));
}

#[test]
fn every_line_of_a_paragraph_has_the_paragraphs_direction() {
    let lines = Typesetter::embedded_only(Lang::En).wrap("אבג interval!\nplain!", Face::Regular, 4.5);
    assert_eq!(
        lines.iter().map(|line| seen(&line.text)).collect::<Vec<_>>(),
        [&reversed("אבג"), "!interval", "plain!"]
    );
    assert_eq!(lines.iter().map(|line| line.align).collect::<Vec<_>>(), [Align::Max, Align::Max, Align::Min]);
}

#[test]
fn a_line_is_aligned_by_the_width_that_is_drawn() {
    let typesetter = Typesetter::embedded_only(Lang::En);
    let spans = [("AVAV ".into(), Role::Ink), ("石子".into(), Role::Left)];
    let runs = typesetter.set_line(pos2(100.0, 0.0), Align::Max, &spans, 10.0, Face::Bold);
    assert_eq!(runs.iter().map(|run| run.role).collect::<Vec<_>>(), [Role::Ink, Role::Left]);
    assert!((runs[1].origin.x - 80.0).abs() < 0.01, "two characters of one em each end at 100");
}

#[test]
fn lines_break_between_words_and_after_hyphens() {
    assert_eq!(wrapped("take the left end", "take the"), ["take the", "left end"]);
    assert_eq!(wrapped("a two-player game", "a two-play"), ["a two-", "player", "game"]);
    assert_eq!(wrapped("pile\u{a0}3 of 4", "pile\u{a0}3"), ["pile\u{a0}3", "of 4"]);
    assert_eq!(wrapped("one\r\n\r\ntwo\u{2028}six", "one two six"), ["one", "", "two", "six"]);
}

#[test]
fn a_cells_name_and_a_negative_number_stay_whole() {
    assert_eq!(wrapped("see f[1][3]", "see f[1]["), ["see", "f[1][3]"]);
    assert_eq!(wrapped("leads −12", "leads −1"), ["leads", "−12"]);
}

#[test]
fn chinese_punctuation_stays_with_its_words() {
    assert_eq!(wrapped("先手取（左端）", "先手取（"), ["先手取", "（左端）"]);
    assert_eq!(wrapped("先手取左。", "先手取左"), ["先手取", "左。"]);
}

#[test]
fn a_word_longer_than_a_line_breaks_between_graphemes() {
    assert_eq!(wrapped(&"e\u{301}".repeat(5), "ééé"), ["e\u{301}".repeat(3), "e\u{301}".repeat(2)]);
}

#[test]
fn a_cut_comes_after_a_whole_word_and_is_marked() {
    assert_eq!(shorten("take the left end\n", 17, 9), "take the left end");
    assert_eq!(shorten("take the left end", 11, 9), "take the…");
    assert_eq!(shorten("take the left end", 13, 9), "take the left…");
    assert_eq!(shorten("先手取左端", 3, 9), "先手取…");
    assert_eq!(shorten("one\ntwo\nsix", 99, 2), "one\ntwo…");
    assert_eq!(shorten(&format!("a {}", "x".repeat(200)), 102, 9), format!("a {}…", "x".repeat(100)));

    let typesetter = Typesetter::embedded_only(Lang::En);
    let ems = typesetter.width("take the lef", Face::Bold);
    assert_eq!(typesetter.elide("take the left end", Face::Bold, ems), "take the…");
    assert_eq!(typesetter.elide("take the", Face::Bold, ems), "take the");
}

#[test]
fn only_what_is_drawn_as_a_box_is_missing() {
    let typesetter = Typesetter::embedded_only(Lang::En);
    let text = "first 石子 e\u{301}\u{2009}\u{200e}∞ 🎲";
    assert_eq!(Vec::from_iter(typesetter.lacking(text)), ["∞", "🎲"]);
    assert_eq!(typesetter.missing().0, "");
    set(&typesetter, text);
    assert_eq!(typesetter.missing().0, "∞🎲");
}

#[test]
#[ignore = "needs DejaVu and Noto Color Emoji; CI runs it"]
fn installed_fonts_join_letters_and_emoji() {
    let family = "👨\u{200d}👩\u{200d}👧";
    let typesetter = Typesetter::new(Lang::En);
    let emoji_font = set(&typesetter, family)[0].font.file.clone();
    for emoji in [family, "👍🏽", "🇳🇱", "1️⃣", "😀"] {
        let runs = set(&typesetter, emoji);
        let pictures = runs[0].glyphs.iter().filter(|glyph| glyph.advance > 0.0).count();
        assert_eq!((runs.len(), &runs[0].font.file, pictures), (1, &emoji_font, 1), "{emoji}");
    }
    let alone = set(&typesetter, "ع")[0].glyphs[0].id;
    assert!(set(&typesetter, "لعبة")[0].glyphs.iter().all(|glyph| glyph.id != alone));
    assert_ne!(typesetter.font_for("ع", Face::Bold).file, typesetter.font_for("ع", Face::Regular).file);
    assert_eq!(typesetter.missing().0, "");
}

#[test]
#[ignore = "needs Noto Sans CJK; CI runs it"]
fn a_rare_character_has_the_chinese_form_that_suits_the_language() {
    // One file holds the font of every region, so the index tells them apart.
    let index = |lang| Typesetter::new(lang).font_for("龘", Face::Regular).file.index;
    assert_eq!(index(Lang::En), index(Lang::Hans));
    assert_ne!(index(Lang::Hans), index(Lang::Hant));
}
