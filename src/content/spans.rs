//! Where in a RON file a field is written, going by the parser's own slices of it.

use std::collections::HashMap;
use std::fmt;
use std::ops::Range;

use ron::value::RawValue;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

/// Finds fields in the files of one mod. It keeps what it has taken apart, since one file may have many faults.
#[derive(Default)]
pub struct Spans<'a> {
    /// The parts of each value, by its address and length.
    parts: HashMap<(usize, usize), Vec<&'a str>>,
}

impl<'a> Spans<'a> {
    /// The key of a path such as `mobs.wolf.look.art`, or of the deepest step of it that `source` writes.
    pub fn find_path(&mut self, source: &'a str, path: &str) -> Option<Range<usize>> {
        let steps: Vec<&str> = path.split('.').collect();
        self.deepest(source, source, &steps).map(|(_, key)| key)
    }

    /// The best match for `steps` within `value`, which is a slice of `source`, and how many of them it leaves over.
    fn deepest(&mut self, source: &'a str, value: &'a str, steps: &[&str]) -> Option<(usize, Range<usize>)> {
        let (step, rest) = steps.split_first()?;
        let take_apart = || ron::Deserializer::from_str(value).ok()?.deserialize_any(Parts).ok();
        let parts =
            self.parts.entry((value.as_ptr().addr(), value.len())).or_insert_with(|| take_apart().unwrap_or_default());
        let matches = parts.clone().into_iter().filter_map(|part| match key_of(source, part) {
            Some(key) if source[key.clone()].trim().eq_ignore_ascii_case(step) => {
                self.deepest(source, part, rest).or(Some((rest.len(), key)))
            }
            Some(key) if source[key.clone()] != *"patch" => None,
            // Paths leave out lists, wrappers such as `Edit(..)`, and the patch section.
            _ => self.deepest(source, part, steps),
        });
        matches.min_by_key(|(left_over, _)| *left_over)
    }
}

/// The name before the colon that leads to `part`; `None` for an item of a list.
fn key_of(source: &str, part: &str) -> Option<Range<usize>> {
    let before = source[..part.as_ptr().addr() - source.as_ptr().addr()].trim_end().strip_suffix(':')?.trim_end();
    Some(match before.strip_suffix('"') {
        Some(quoted) => quoted.rfind('"')? + 1..quoted.len(),
        None => before.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_').len()..before.len(),
    })
}

/// Gives the text of each value directly inside a struct, map, list or wrapper.
struct Parts;

impl<'de> Visitor<'de> for Parts {
    type Value = Vec<&'de str>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value with parts")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut parts = Vec::new();
        while let Some((IgnoredAny, value)) = map.next_entry::<_, &RawValue>()? {
            parts.push(value.get_ron());
        }
        Ok(parts)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut parts = Vec::new();
        while let Some(value) = list.next_element::<&RawValue>()? {
            parts.push(value.get_ron());
        }
        Ok(parts)
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Self::Value, D::Error> {
        inner.deserialize_any(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The line of the match, counted from 1, and its text.
    fn found<'a>(source: &'a str, path: &str) -> (usize, &'a str) {
        let span = Spans::default().find_path(source, path).unwrap();
        (source[..span.start].lines().count(), &source[span])
    }

    #[test]
    fn a_field_is_found_past_comments_strings_and_wrappers_that_resemble_it() {
        let source = r#"// mobs: {"wolf": (hp: 1)}
            (mobs: {"fox": (hp: 2), "Wolf": (name: "hp: :-)",
                hp: 3, phases: [(at: 50, cast: "howl")])},
            patch: (mobs: {"bear": (
                look: Edit((art: Set("x"))))}, rules: {"game": (ranks: {Normal: Some((
                xp: 1))})}))"#;
        assert_eq!(found(source, "mobs.wolf.hp"), (3, "hp"));
        assert_eq!(found(source, "mobs.wolf.phases.cast"), (3, "cast"));
        assert_eq!(found(source, "mobs.bear.look.art"), (5, "art"));
        assert_eq!(found(source, "rules.game.ranks.Normal.xp"), (6, "xp"));
    }

    #[test]
    fn a_field_that_is_left_out_points_at_its_definition_and_not_into_the_next() {
        assert_eq!(found("(mobs: {\"fox\": (),\n\"wolf\": (hp: 3)})", "mobs.fox.hp"), (1, "fox"));
    }
}
