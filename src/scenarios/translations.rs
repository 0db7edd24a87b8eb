//! Catalogs as translators save them, and the game's own.

use std::sync::Arc;

use super::kit::*;
use crate::content::Layers;
use crate::language::{self, Catalog, template};

const POLISH: &str = r#"# A comment
msgid ""
msgstr ""
"Language: pl_PL\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 "
"|| n%100>14) ? 1 : 2);\n"

msgctxt "mobs.clover_hare.name"
msgid "Clover Hare"
msgstr ""
"Zając "
"\"koniczynowy\""

#, python-brace-format
msgid "{count} cat of {owner}"
msgid_plural "{count} cats of {owner}"
msgstr[0] "kot: {owner}"
msgstr[1] "{count} koty: {owner}"
msgstr[2] "{count} kotów: {owner}"

#, fuzzy
msgid "Dog"
msgstr "Kot"

#~ msgid "Old"
#~ msgstr "Stary"
"#;

/// Speaks Polish from this file on this thread, and gives its content and its warnings.
fn speak(po: &[u8]) -> (Layers, String) {
    let mut package = package("polish", "()");
    package.files.insert("languages/pl.po".to_owned(), po.into());
    let mut layers = BASE.clone();
    let report = layers.add_all(&[package]).remove(0);
    assert!(report.is_loaded());
    layers.set_language(Some("pl-pl"));
    language::speak(layers.language().map(|(_, catalog)| Arc::clone(catalog)));
    (layers, messages(&report))
}

fn cats(count: u32) -> String {
    trn!(count, "{count} cat of {owner}", "{count} cats of {owner}", owner = "{count}")
}

#[test]
fn a_catalog_reads_the_same_however_an_editor_has_saved_it() {
    let spaced = POLISH.replace('\n', "  \n");
    let variants = [
        POLISH.to_owned(),
        format!("\u{feff}{POLISH}"),
        POLISH.replace('\n', "\r\n"),
        POLISH.trim_end().to_owned(),
        spaced,
    ];
    for po in variants {
        let (layers, told) = speak(po.as_bytes());
        assert_eq!((&*told, &*layers.content().mobs[id("clover_hare")].name), ("", "Zając \"koniczynowy\""), "{po:?}");
        assert_eq!(
            [1, 3, 12, 22].map(cats),
            ["kot: {count}", "3 koty: {count}", "12 kotów: {count}", "22 koty: {count}"]
        );
        assert_eq!(tr!("Dog"), "Dog");
    }
    let utf16: Vec<u8> = POLISH.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(speak(&utf16).1.contains("save it again with the encoding UTF-8"));
}

#[test]
fn a_wrong_placeholder_or_plural_form_is_a_warning_at_its_line_and_the_english_stays() {
    let cases = [
        ("koty: {owner}", "koty: {właściciel}", "it has {właściciel}, which the English does not"),
        ("{count} kotów", "kotów", "it lacks {count}"),
        ("msgstr[2] \"{count} kotów: {owner}\"", "", "it has 2 plural forms, and the language has 3"),
        ("? 1 : 2", "? 1 : 3", "no sound `Plural-Forms`"),
        ("n==1", &"(".repeat(5000), "no sound `Plural-Forms`"),
    ];
    for (right, wrong, why) in cases {
        let (layers, told) = speak(POLISH.replace(right, wrong).as_bytes());
        assert!(told.contains(why) && told.contains("pl.po:16:"), "{told}");
        assert_eq!(cats(3), "3 cats of {count}");
        assert!(layers.content().mobs[id("clover_hare")].name.starts_with("Zając"));
    }
}

#[test]
fn a_huge_number_of_plural_forms_is_a_warning() {
    for (right, wrong) in [("nplurals=3", "nplurals=99999999999"), ("msgstr[2]", "msgstr[18446744073709551615]")] {
        assert!(speak(POLISH.replace(right, wrong).as_bytes()).1.contains("at most 6 plural forms"));
    }
}

#[test]
fn a_copy_shares_a_translation_and_a_changed_text_falls_back_to_english() {
    let (mut layers, _) = speak(POLISH.as_bytes());
    let ron = r#"(mobs: {"twin": (like: "clover_hare")}, patch: (mobs: {"clover_hare": (name: Set("Plump Hare"))}))"#;
    layers.add_all(&[package("z", ron)]);
    let content = layers.content();
    assert_eq!(
        [&*content.mobs[id("twin")].name, &*content.mobs[id("clover_hare")].name],
        ["Zając \"koniczynowy\"", "Plump Hare"]
    );
}

#[test]
fn the_shipped_languages_are_whole_sound_and_marked_as_a_models_work() {
    let content = base();
    let languages = content.languages();
    assert_eq!(
        languages.iter().map(|header| (&*header.code, header.is_by_model)).collect::<Vec<_>>(),
        [("de", true), ("es", true), ("ru", true)]
    );
    for code in languages.iter().map(|header| &header.code) {
        let mut catalog = Catalog::default();
        let faults = catalog.add(&std::fs::read_to_string(in_project(&format!("languages/{code}.po"))).unwrap());
        assert!(faults.is_empty(), "{code}: {faults:?}");
        let missing: Vec<_> = template::interface()
            .chain(content.texts())
            .filter(|text| !text.is_in(&catalog))
            .map(|text| text.text)
            .collect();
        assert!(missing.is_empty(), "{code} lacks {missing:?}; see docs/translating.md");
    }
}
