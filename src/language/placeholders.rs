//! The `{name}`s in a text.

use std::collections::BTreeSet;

use crate::decimal::Dec;

/// What a placeholder can stand for.
pub trait Value {
    /// As the player's language writes it.
    fn in_words(&self) -> String;
}

macro_rules! plain_values {
    ($($type:ty),*) => {$(
        impl Value for $type {
            fn in_words(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

plain_values!(str, String, i32, i64, u32, u64, usize);

impl Value for Dec {
    fn in_words(&self) -> String {
        super::with_decimal_mark(&self.to_string())
    }
}

impl<T: Value + ?Sized> Value for &T {
    fn in_words(&self) -> String {
        T::in_words(self)
    }
}

/// Each name in braces.
pub fn names(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

/// In one pass, so that braces in a value, such as a hero's name, stay text.
pub fn fill(text: &str, values: &[(&str, String)]) -> String {
    let mut pieces = text.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let known = piece.split_once('}').and_then(|(name, rest)| {
            values.iter().find(|(other, _)| *other == name).map(|(_, value)| [value.as_str(), rest])
        });
        filled.extend(known.unwrap_or(["{", piece]));
    }
    filled
}
