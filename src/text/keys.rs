//! The three ways to name a message.
//!
//! In a test build each also registers the keys that it can ask for. So the tests know every key, even one that is
//! built at run time in code that they never reach, and fail if one is missing or a message is unused.

/// `say!(locale, "key", name = value, ...)` is that message of the catalogue, filled in.
macro_rules! say {
    ($locale:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        $crate::text::uses_keys!([$key], [$(stringify!($name)),*]);
        $locale.format($key, [$((stringify!($name), $crate::text::Arg::from($value))),*])
    }};
}

/// `family!(Label::label for Level, "level-{}")` implements that trait with one message for each variant.
macro_rules! family {
    ($trait:ident :: $method:ident for $type:ty, $pattern:literal) => {
        impl $crate::text::$trait for $type {
            fn $method(self, locale: $crate::text::Locale) -> String {
                locale.format(&format!($pattern, <&str>::from(self)), [])
            }
        }
        $crate::text::uses_keys!(<$type>::iter().map(|member| format!($pattern, <&str>::from(member))));
    };
}

/// `uses_keys!(keys)` or `uses_keys!(keys, argument_names)` stands beside code that builds a key from data.
macro_rules! uses_keys {
    ($keys:expr) => {
        $crate::text::uses_keys!($keys, []);
    };
    ($keys:expr, $args:expr) => {
        #[cfg(test)]
        inventory::submit!($crate::text::keys::Usage {
            keys: || {
                #[allow(unused_imports)]
                use strum::IntoEnumIterator as _;
                $keys.into_iter().map(String::from).collect()
            },
            args: || $args.into_iter().collect(),
        });
    };
}

pub(crate) use family;
pub(crate) use say;
pub(crate) use uses_keys;

#[cfg(test)]
pub struct Usage {
    pub keys: fn() -> Vec<String>,
    pub args: fn() -> Vec<&'static str>,
}

#[cfg(test)]
inventory::collect!(Usage);
