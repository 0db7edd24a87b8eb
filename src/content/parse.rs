//! From the bytes of a RON file to a value or a diagnostic.

use ron::error::{Error, Position};
use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::diagnostic::{Diagnostic, Location, did_you_mean};
use super::limits::MAX_NESTING;

/// RON counts its own steps, and takes up to this many for one pair of brackets.
const STEPS_PER_BRACKET: usize = 3;

/// The dialect of content files: `Some` may be left out, and nesting is limited.
pub fn options() -> ron::Options {
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(MAX_NESTING * STEPS_PER_BRACKET)
}

/// The text of a UTF-8 file, without its byte-order mark.
pub fn text(bytes: &[u8]) -> Result<&str, &'static str> {
    match std::str::from_utf8(bytes) {
        // UTF-16 without a byte-order mark is valid UTF-8 with a zero in every other byte.
        Ok(text) if !text.contains('\0') => Ok(text.trim_start_matches('\u{feff}')),
        _ => Err("this file is not UTF-8 text; save it again with the encoding UTF-8"),
    }
}

/// Whether a file holds nothing but spaces and comments.
pub fn is_blank(bytes: &[u8]) -> bool {
    text(bytes).is_ok_and(|source| ron::Deserializer::from_str(source).is_ok_and(|mut rest| rest.end().is_ok()))
}

/// Reads one RON file. `package` and `file` only label the diagnostic.
pub fn parse<T: DeserializeOwned>(package: &str, file: &str, bytes: &[u8]) -> Result<T, Diagnostic> {
    let source = text(bytes).map_err(|message| Diagnostic::in_file(package, file, message))?;
    options().from_str(source).map_err(|error| {
        let from = offset(source, error.span.start);
        let to = offset(source, error.span.end);
        let start = from.min(to);
        let end = from.max(to);
        // RON's span often begins with the blank before the fault, on the line above it.
        let span = end - source[start..end].trim_start().len()..end;
        let message = explain(&error.code, &source[span.start..]);
        Diagnostic::error(&message, Location { package, file, excerpt: Some((source, span)) })
    })
}

fn explain(error: &Error, rest: &str) -> String {
    let unknown = |what: &str, found: &str, expected: &[&str]| {
        let hint = did_you_mean(found, expected.iter().copied());
        let hint = if hint.is_empty() { format!("; expected one of: {}", expected.join(", ")) } else { hint };
        format!("unknown {what} `{found}`{hint}")
    };
    let has_curly_quote = rest.trim_start().chars().take(3).any(|c| "“”„‘’".contains(c));
    match error {
        _ if has_curly_quote => "this is a curly quote; RON needs a straight one (\")".to_owned(),
        Error::NoSuchStructField { expected, found, .. } => unknown("field", found, expected),
        Error::NoSuchEnumVariant { expected, found, .. } => unknown("choice", found, expected),
        Error::ExceededRecursionLimit => format!("brackets are nested more than {MAX_NESTING} deep"),
        Error::ExpectedIdentifier | Error::SuggestRawIdentifier(_) => "expected a name without quotes here, such as a field, `Melee`, or in a patch `Set(..)`, `Add(..)`, `Mul(..)` or, for a group of fields, `Edit((..))`".to_owned(),
        Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentStructName { .. } => "expected a group of fields in its own brackets here, as in `Edit((base: Mul(2)))`".to_owned(),
        Error::ExpectedArray => "expected a list in square brackets here, as in `[35, 45]`".to_owned(),
        Error::ExpectedStructLike => "expected round brackets here, with a value in them, as in `Every(2)`".to_owned(),
        Error::IntegerOutOfBounds => "this takes a whole number from 0 to 4294967295; to lower one in a patch, use `Set` or `Mul`".to_owned(),
        Error::ExpectedComma if rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.').starts_with('%') => "write a percentage as a plain number, without %".to_owned(),
        Error::ExpectedComma | Error::Eof => "expected a comma or a closing bracket after this".to_owned(),
        other => other.to_string(),
    }
}

/// RON counts columns in characters, and the renderer in bytes.
fn offset(source: &str, position: Position) -> usize {
    let line_start: usize = source.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    let column = source[line_start..].char_indices().nth(position.col.saturating_sub(1));
    column.map_or(source.len(), |(offset, _)| line_start + offset)
}
