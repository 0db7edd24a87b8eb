//! Translations: gettext catalogs, and the one that this thread speaks in.
//!
//! Only the window chooses a language, so the commands are always in English.

#[macro_use]
mod macros;
mod catalog;
mod placeholders;
mod plural;
#[cfg(not(target_arch = "wasm32"))]
pub mod template;

use std::cell::RefCell;
use std::sync::Arc;

pub use catalog::{Catalog, Fault, Header};
pub use placeholders::Value;

thread_local! {
    // Words are made far from any resource, so as in gettext itself the language is set around them.
    static SPOKEN: RefCell<Option<Arc<Catalog>>> = const { RefCell::new(None) };
}

/// From now on, on this thread. `None` is English.
pub fn speak(catalog: Option<Arc<Catalog>>) {
    SPOKEN.set(catalog);
}

/// What `tr!` and `trc!` call. A text with no translation stays in English.
pub fn translate(context: &str, text: &str, values: &[(&str, String)]) -> String {
    SPOKEN.with_borrow(|spoken| {
        placeholders::fill(spoken.as_ref().and_then(|catalog| catalog.text(context, text)).unwrap_or(text), values)
    })
}

/// What `trn!` calls.
pub fn translate_count(count: u64, [one, many]: [&str; 2], values: &[(&str, String)]) -> String {
    SPOKEN.with_borrow(|spoken| {
        let translated = spoken.as_ref().and_then(|catalog| catalog.form(one, count));
        placeholders::fill(translated.unwrap_or(if count == 1 { one } else { many }), values)
    })
}

/// Lets `trn!` take any kind of whole number.
pub fn count_of(count: impl TryInto<u64>) -> u64 {
    count.try_into().unwrap_or_default()
}

/// A number that was written with a point, as the language writes it.
pub fn with_decimal_mark(number: &str) -> String {
    if number.contains('.') { number.replace('.', &trc!("decimal mark", ".")) } else { number.to_owned() }
}
