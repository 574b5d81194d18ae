use std::sync::LazyLock;

use serde::Deserialize;

use crate::game::Piles;

/// A row that makes one point.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Example {
    pub key: String,
    piles: Vec<i64>,
}

impl Example {
    pub fn all() -> &'static [Self] {
        #[derive(Deserialize)]
        struct File {
            example: Vec<Example>,
        }
        static FILE: LazyLock<File> = LazyLock::new(|| {
            toml_edit::de::from_str(include_str!("../../assets/examples.toml")).expect("embedded and tested")
        });
        &FILE.example
    }

    pub fn named(key: &str) -> Option<&'static Self> {
        Self::all().iter().find(|example| example.key == key)
    }

    /// The row that the app opens on.
    pub fn opening() -> &'static Self {
        Self::named("greedy").expect("embedded and tested")
    }

    /// The rows that the drills offer, on which the parity proof fails or gives only a draw.
    pub fn odd_count() -> &'static Self {
        Self::named("odd-count").expect("embedded and tested")
    }

    pub fn equal_sums() -> &'static Self {
        Self::named("draw").expect("embedded and tested")
    }

    pub fn piles(&self) -> Piles {
        Piles::new(&self.piles).expect("embedded and tested")
    }
}
