//! How a mod names another: by its id, and perhaps a range of versions.

use semver::{Version, VersionReq};
use serde::{Deserialize, Serialize};

use super::Manifest;
use super::field::{Field, NoParts, Trail};
use super::id::plain;

/// Such as `"gravity"`, or `"gravity >=1.2, <2"`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Relation {
    pub id: String,
    /// Empty for any version.
    pub range: String,
}

impl From<String> for Relation {
    fn from(text: String) -> Self {
        let text = text.trim();
        let (id, range) =
            text.split_at(text.find(|c: char| c.is_whitespace() || "<>=^~".contains(c)).unwrap_or(text.len()));
        Self { id: plain(id), range: range.trim().to_owned() }
    }
}

impl From<Relation> for String {
    fn from(relation: Relation) -> Self {
        relation.to_string()
    }
}

impl std::fmt::Display for Relation {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(format!("{} {}", self.id, self.range).trim_end())
    }
}

impl Field for Relation {
    type Patch = NoParts;

    fn check(&self, _: &super::Content, trail: &mut Trail) {
        if !self.range.is_empty() && VersionReq::parse(&self.range).is_err() {
            trail.fault(format!("has \"{self}\", but a range of versions is such as \"{} >=1.2, <2\"", self.id));
        }
    }
}

/// Goes by the numbers that a version starts with, so `"v1.2 beta"` is 1.2.0.
fn version_of(text: &str) -> Option<Version> {
    let numbers = text.trim().trim_start_matches(['v', 'V']).split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
    let mut numbers = numbers.split('.').map(|number| number.parse().ok());
    Some(Version::new(numbers.next()??, numbers.next().flatten().unwrap_or(0), numbers.next().flatten().unwrap_or(0)))
}

impl Relation {
    /// Whether `other` is the mod that this names, in a version within its range.
    pub fn is_met_by(&self, other: &Manifest) -> bool {
        let is_in_range = || Some(VersionReq::parse(&self.range).ok()?.matches(&version_of(&other.version)?));
        other.id == self.id && (self.range.is_empty() || is_in_range() == Some(true))
    }
}
