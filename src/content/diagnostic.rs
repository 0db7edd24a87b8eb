//! Problems in a mod, written the way a compiler would.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::Lint;
use crate::printable;

/// One problem, rendered once so that the terminal and the game show the same text.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub is_error: bool,
    /// `None` for an error.
    pub lint: Option<Lint>,
    text: String,
}

/// The file that a problem is in, and the bytes to underline if they are known.
pub struct Location<'a> {
    pub package: &'a str,
    pub file: &'a str,
    pub excerpt: Option<(&'a str, Range<usize>)>,
}

impl Diagnostic {
    /// A problem that keeps the mod from loading.
    pub fn error(message: &str, location: Location) -> Self {
        Self { is_error: true, lint: None, text: render(Level::ERROR, message, location) }
    }

    /// A problem that the mod loads in spite of.
    pub fn warning(lint: Lint, message: &str, location: Location) -> Self {
        let text = render(Level::WARNING, &format!("{message} [{}]", lint.code()), location);
        Self { is_error: false, lint: Some(lint), text }
    }

    /// An error about a whole file.
    pub fn in_file(package: &str, file: &str, message: &str) -> Self {
        Self::error(message, Location { package, file, excerpt: None })
    }

    /// A warning about a whole file.
    pub fn warning_in_file(lint: Lint, package: &str, file: &str, message: &str) -> Self {
        Self::warning(lint, message, Location { package, file, excerpt: None })
    }
}

fn render(level: Level, message: &str, location: Location) -> String {
    let path = printable::line(&format!("{}/{}", location.package, location.file));
    let message = printable::line(message);
    let group = Group::with_title(level.primary_title(&message));
    let group = match location.excerpt {
        Some((source, span)) => {
            group.element(Snippet::source(source).path(&path).annotation(AnnotationKind::Primary.span(span)))
        }
        None => group.element(Origin::path(path.trim_end_matches('/'))),
    };
    printable::lines(&Renderer::plain().term_width(110).render(&[group]))
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// `; did you mean "x"?` for the nearest of `known`, or nothing if none is near.
pub fn did_you_mean<'a>(wanted: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let wanted: String = wanted.to_lowercase().chars().take(80).collect();
    known
        .into_iter()
        .filter(|name| name.len().abs_diff(wanted.len()) < 8)
        .map(|name| (strsim::osa_distance(&wanted, &name.to_lowercase()), name))
        .filter(|(distance, _)| *distance <= wanted.len().div_ceil(3))
        .min()
        .map(|(_, name)| format!("; did you mean \"{name}\"?"))
        .unwrap_or_default()
}
