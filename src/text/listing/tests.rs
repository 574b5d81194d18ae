use strum::IntoEnumIterator;

use super::*;
use crate::text::{Lang, Notation};

const FROM_ZERO: Locale = Locale { lang: Lang::En, notation: Notation::FromZero };

/// Every choice in this language, in every order.
pub fn every_listing_in(code: Code) -> Vec<(ListingChoice, Order)> {
    let mut listings = Vec::new();
    for form in Form::iter() {
        for problem in LeetCode::iter() {
            listings.extend(Order::iter().map(|order| (ListingChoice { code, form, problem }, order)));
        }
    }
    listings
}

#[test]
fn every_listing_marks_each_step_of_the_recurrence() {
    for (choice, order) in Code::iter().flat_map(every_listing_in) {
        let listing = Listing::new(Locale::default(), choice, order);
        let marked = |mark| listing.lines.iter().filter(|line| line.mark == mark).map(|line| &*line.text).collect();
        let steps = [
            (Mark::Base, listing.base_pile()),
            (Mark::Option(End::Left), "a = ".into()),
            (Mark::Option(End::Right), "b = ".into()),
            (Mark::Store, "max(a, b)".into()),
            (Mark::Return, "return ".into()),
        ];
        for (mark, expected) in steps {
            let text: String = marked(mark);
            assert!(text.contains(&expected), "{choice:?} {order:?} {mark:?}: {text}");
        }
        let has_loops = matches!(choice.form, Form::Table | Form::RollingRow);
        assert_eq!(marked(Mark::Loop).contains("for "), has_loops, "{choice:?} {order:?}");
    }
}

#[test]
fn pseudocode_fits_on_a_slide() {
    for locale in Locale::iter() {
        for (choice, order) in every_listing_in(Code::Pseudo) {
            let listing = Listing::pseudocode(locale, choice.form, order);
            let most_lines = if choice.form == Form::RollingRow { 7 } else { 8 };
            assert!(listing.lines.len() <= most_lines, "{}", listing.text());
            for line in listing.lines {
                assert!(line.text.len() <= 32 && line.mark != Mark::Comment, "{}", line.text);
            }
        }
    }
}

#[test]
fn pseudocode_follows_the_notation() {
    let from_one = Listing::pseudocode(Locale::default(), Form::Table, Order::ByLength).text();
    assert!(from_one.starts_with("for l in 1..n: f[l][l] = p[l]\nfor len in 2..n\n  for l in 1..n-len+1\n"));
    assert!(from_one.ends_with("f[l][r] = max(a, b)\nreturn f[1][n]\n"));
    let from_zero = Listing::pseudocode(FROM_ZERO, Form::Table, Order::ByLength).text();
    assert!(from_zero.starts_with("for i in 0..n-1: dp[i][i] = p[i]\nfor len in 2..n\n  for i in 0..n-len\n"));
    assert!(from_zero.ends_with("dp[i][j] = max(a, b)\nreturn dp[0][n-1]\n"));
}

#[test]
fn real_code_explains_its_counting_only_beside_a_table_that_counts_from_1() {
    for (choice, order) in [Code::Java, Code::Python, Code::Cpp].into_iter().flat_map(every_listing_in) {
        let mentions = |locale| Listing::new(locale, choice, order).text().matches("f[i+1][j+1]").count();
        assert_eq!(mentions(Locale::default()), 1, "{choice:?}");
        assert_eq!(mentions(FROM_ZERO), 0, "{choice:?}");
    }
}
