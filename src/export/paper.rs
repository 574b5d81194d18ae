//! The paper that a worksheet is printed on.

use egui::{Vec2, vec2};

/// The countries that use Letter, by their ISO codes.
const LETTER_REGIONS: [&str; 14] = ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    pub fn of_system() -> Self {
        // On macOS the variables tell of the terminal's language, and not of the user's region.
        if cfg!(all(unix, not(target_os = "macos"))) {
            Self::of_environment(|name| std::env::var(name).ok())
        } else {
            Self::of_locale(&sys_locale::get_locale().unwrap_or_default())
        }
    }

    /// In points.
    pub fn size(self) -> Vec2 {
        match self {
            Self::A4 => vec2(595.28, 841.89),
            Self::Letter => vec2(612.0, 792.0),
        }
    }

    /// The first variable that is set and not empty decides, as in the C library.
    fn of_environment(variable: impl Fn(&str) -> Option<String>) -> Self {
        let mut locales = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().filter_map(variable);
        Self::of_locale(&locales.find(|locale| !locale.is_empty()).unwrap_or_default())
    }

    /// Takes both `en_US.UTF-8@modifier` and `zh-Hans-US`.
    fn of_locale(locale: &str) -> Self {
        let name = locale.split(['.', '@']).next().unwrap_or_default();
        if name.split(['_', '-']).any(|part| LETTER_REGIONS.contains(&part)) { Self::Letter } else { Self::A4 }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    #[test]
    fn lc_all_outranks_lc_paper_which_outranks_lang() {
        let paper = |variables: &[(&str, &str)]| {
            let variables: HashMap<_, _> = variables.iter().copied().collect();
            Paper::of_environment(|name| variables.get(name).map(|value| value.to_string()))
        };
        assert_eq!(paper(&[]), Paper::A4);
        assert_eq!(paper(&[("LANG", "en_US.UTF-8")]), Paper::Letter);
        assert_eq!(paper(&[("LANG", "en_US.UTF-8"), ("LC_PAPER", "de_DE.UTF-8")]), Paper::A4);
        assert_eq!(paper(&[("LANG", "de_DE"), ("LC_PAPER", "en_US"), ("LC_ALL", "")]), Paper::Letter);
        assert_eq!(paper(&[("LANG", "en_US"), ("LC_PAPER", "en_US"), ("LC_ALL", "C")]), Paper::A4);
        assert_eq!(paper(&[("LANG", "en_GB"), ("LANGUAGE", "en_US"), ("LC_MESSAGES", "en_US")]), Paper::A4);
    }

    #[test]
    fn the_region_decides_and_not_the_language() {
        for locale in ["fr_CA", "es_CL.UTF-8", "en_US@posix", "zh-Hans-US", "es-MX"] {
            assert_eq!(Paper::of_locale(locale), Paper::Letter, "{locale}");
        }
        for locale in ["ca_ES", "pa_IN", "sv", "en-GB", "C.UTF-8", "en_GB.US-ASCII"] {
            assert_eq!(Paper::of_locale(locale), Paper::A4, "{locale}");
        }
    }
}
