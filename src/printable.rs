//! Text from mods, saves and file names, made safe to show.

/// Whether a terminal would act on `character`, or reorder the line around it.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each control character spelled out. The spelling is JSON's, so printed JSON stays valid.
pub fn line(text: &str) -> String {
    let spell = |character: char| {
        if is_control(character) { format!("\\u{:04x}", u32::from(character)) } else { character.to_string() }
    };
    text.chars().map(spell).collect()
}

/// As [`line`], but keeps the line breaks.
pub fn lines(text: &str) -> String {
    text.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

/// A name that the player typed: trimmed, without control characters, and at most `longest` characters.
pub fn name(typed: &str, longest: usize) -> String {
    let kept: String = typed.trim().chars().filter(|&character| !is_control(character)).take(longest).collect();
    kept.trim().to_owned()
}
