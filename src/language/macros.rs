//! The marks on every string that a player sees. `build/texts.rs` finds them for the translators' template.
//!
//! The text has to be a literal, and its placeholders plain names, which the compiler checks against the values.

/// The values for some placeholders, each `name = value` or just `name`. `$text` may use no others.
macro_rules! values {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($text:expr; $($name:ident $(= $value:expr)?),*) => {{
        let _ = || { let _ = format_args!($text $(, $name = "")*); };
        [$((stringify!($name), $crate::language::Value::in_words(&values!(@value $name $($value)?)))),*]
    }};
}

/// `tr!("Reached level {level}", level)` gives that in the player's language.
macro_rules! tr {
    ($text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::translate("", $text, &values!(concat!($text); $($name $(= $value)?),*))
    };
}

/// As `tr!`, after a context that tells the translator what a short or ambiguous text is for.
macro_rules! trc {
    ($context:literal, $text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::language::translate($context, $text, &values!(concat!($text); $($name $(= $value)?),*))
    };
}

/// `trn!(kills, "{count} kill", "{count} kills")` picks the form that the language has for that count.
macro_rules! trn {
    ($count:expr, $one:literal, $many:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count = $crate::language::count_of($count);
        let forms = [$one, $many];
        $crate::language::translate_count(
            count,
            forms,
            &values!(concat!($one, $many, "{count}"); count = count $(, $name $(= $value)?)*),
        )
    }};
}
