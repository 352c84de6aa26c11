//! Every sentence that users read, in English and Korean: one file for each part of the product.

/// Makes each entry a method of [`Locale`]. An entry that lacks a language does not compile.
///
/// An entry without arguments gives a `&'static str`. One with arguments gives a `String`, and its
/// texts are format strings. Values after a text are named arguments for that language alone.
macro_rules! catalogue {
    ($(
        $(#[$doc:meta])*
        $name:ident $(($($argument:ident: $type:ty),+ $(,)?))? {
            en: $en:literal $(; $($en_name:ident = $en_value:expr);+)?,
            ko: $ko:literal $(; $($ko_name:ident = $ko_value:expr);+)? $(,)?
        }
    )*) => {
        impl $crate::view::Locale {
            $(catalogue!(@entry $(#[$doc])* $name [$($($argument: $type),+)?]
                [$en $($(, $en_name = $en_value)+)?] [$ko $($(, $ko_name = $ko_value)+)?]);)*
        }
    };
    (@entry $(#[$doc:meta])* $name:ident [] [$en:literal] [$ko:literal]) => {
        $(#[$doc])*
        pub fn $name(self) -> &'static str {
            match self {
                Self::En => $en,
                Self::Ko => $ko,
            }
        }
    };
    (@entry $(#[$doc:meta])* $name:ident [$($argument:ident: $type:ty),+] [$($en:tt)+] [$($ko:tt)+]) => {
        $(#[$doc])*
        pub fn $name(self, $($argument: $type),+) -> String {
            match self {
                Self::En => format!($($en)+),
                Self::Ko => format!($($ko)+),
            }
        }
    };
}

/// Makes a method of [`Locale`] that gives the text of each variant of an enum, in both languages.
macro_rules! catalogue_of {
    ($name:ident($kind:ident) -> $text:ty { $($variant:ident $(($inner:pat))? { en: $en:expr, ko: $ko:expr $(,)? })* }) => {
        impl $crate::view::Locale {
            pub fn $name(self, kind: $kind) -> $text {
                match (kind, self) {
                    $(($kind::$variant $(($inner))?, Self::En) => $en, ($kind::$variant $(($inner))?, Self::Ko) => $ko,)*
                }
            }
        }
    };
}

mod app;
mod app_problems;
mod common;
mod export;
mod fix;
mod game;
mod generate;
mod grade;
mod input;
mod judge;
mod judge_usage;
mod lessons;
mod lines;
mod mistakes;
mod problems;
mod replay;
mod solve;
mod trace;
mod usage;
mod validate;
mod why;

/// The language of messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Locale {
    En,
    Ko,
}

/// An English count with its noun: "1 row", "2 rows".
fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
