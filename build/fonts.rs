//! Trims the fonts, to keep the site small.

use std::error::Error;

use read_fonts::FontRef;
use read_fonts::collections::IntSet;
use skera::{DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, parse_tag_list, parse_unicodes, subset_font};

/// Latin, Cyrillic and punctuation. Headings and code take any other letter from the body's font.
const COMMON_LETTERS: &str = "20-17f,400-45f,2010-2026";
/// The alphabets of Europe and the Near East, symbols and emoji. A mod that needs more brings a font.
const MANY_LETTERS: &str = "20-6ff,10a0-10ff,1e00-27bf,2b00-2bff,fffd,1f300-1f6ff";

fn trimmed(bytes: &[u8], letters: &str) -> Result<Vec<u8>, Box<dyn Error>> {
    let font = FontRef::new(bytes)?;
    // The names, which hold the font's licence, are all kept.
    let plan = Plan::new(
        &IntSet::empty(),
        &parse_unicodes(letters)?,
        &font,
        SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &parse_tag_list("kern,MATH")?,
        &IntSet::all(),
        &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}

/// Each with its file's name.
pub fn all() -> Result<[(&'static str, Vec<u8>); 3], Box<dyn Error>> {
    Ok([
        ("body.ttf", trimmed(dejavu::sans_condensed::regular(), MANY_LETTERS)?),
        ("display.ttf", trimmed(dejavu::serif_condensed::bold(), COMMON_LETTERS)?),
        ("code.ttf", trimmed(dejavu::sans_mono::regular(), COMMON_LETTERS)?),
    ])
}
