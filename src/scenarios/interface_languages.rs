//! The whole interface in other languages.

use std::collections::BTreeSet;

use egui::{Key, Shape};

use super::deep_kit::with_ancestors;
use super::interface_kit::*;
use super::kit::*;
use crate::content::Package;
use crate::language::template;
use crate::session::{ChangeSettings, Settings, SystemLanguages};
use crate::sim::Command;
use crate::ui::{Page, Panels};

/// In Cyrillic letters, and a third longer, with its placeholders as they were.
fn stretched(text: &str) -> String {
    let mut is_placeholder = false;
    let mut stretched = String::new();
    for letter in text.chars() {
        is_placeholder = (is_placeholder && letter != '}') || letter == '{';
        if letter.is_ascii_alphabetic() && !is_placeholder {
            let twin =
                char::from_u32(u32::from(letter.to_ascii_lowercase()) - u32::from('a') + u32::from('а')).unwrap();
            stretched.extend(std::iter::repeat_n(twin, if "aeiou".contains(letter) { 2 } else { 1 }));
        } else {
            stretched.push(letter);
        }
    }
    stretched
}

fn pseudo_language() -> Package {
    let mut po = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=1; plural=0;\\nX-Language-Name: Псевдо\\n\"\n".to_owned();
    let quoted = |text: &str| format!("\"{}\"", ferrocat_po::escape_string(text));
    for original in template::interface().chain(base().texts()) {
        po += &format!("\nmsgctxt {}\nmsgid {}\n", quoted(&original.context), quoted(&original.text));
        po += &match original.plural {
            Some(plural) => format!("msgid_plural {}\nmsgstr[0] {}\n", quoted(plural), quoted(&stretched(plural))),
            None => format!("msgstr {}\n", quoted(&stretched(&original.text))),
        };
    }
    Package::from_texts("pseudo", &[("mod.ron", r#"(id: "0", name: "Псевдо")"#), ("languages/qq.po", &po)])
}

fn painted(shape: &Shape, texts: &mut Vec<String>) {
    match shape {
        Shape::Text(text) => texts.push(text.galley.text().to_owned()),
        Shape::Vec(shapes) => {
            for shape in shapes {
                painted(shape, texts);
            }
        }
        _ => {}
    }
}

impl Player {
    fn speaking(code: &str) -> Self {
        let mut player = Self::new(PHONE, Some(with_ancestors().state()));
        player.press("Walk on");
        player.session().install_mod("pseudo.zip", &pseudo_language());
        player.change_settings(|settings| settings.language = Some(code.to_owned()));
        player
    }

    /// Opens every panel and page, in a descent and out of one.
    fn tour(&mut self, mut look: impl FnMut(&mut Self, &str)) {
        self.wait(HOUR);
        look(self, "the summary");
        self.key(Key::Escape);
        for leaves in [false, true] {
            if leaves {
                self.session().command(Command::PausePlan);
                self.session().command(Command::LeaveTheDeep);
            }
            self.wait(20_000);
            look(self, "the fight");
            for tab in Panels::default().tabs() {
                look(self.key(tab.key), &format!("{:?}", tab.panel));
            }
            look(self.key(Key::Escape).key(Key::W), "what now");
            self.key(Key::Escape);
        }
        for page in [Page::Heroes, Page::Settings, Page::Help, Page::Mods, Page::Workshop] {
            self.open_menu(page);
            look(self, &format!("{page:?}"));
        }
    }
}

#[test]
fn nothing_is_left_in_english_and_a_longer_language_fits_a_phone() {
    // Heroes' names, the game's, and those of languages, keys and the details of a picture.
    let allowed = ["Hero", "Everdelve", "English", "Deutsch", "Espa", "ol", "e"];
    let mut faults = BTreeSet::new();
    Player::speaking("qq").tour(|player, place| {
        faults.extend(player.overflowing().first().map(|label| format!("{place}: too wide: {label}")));
        let mut texts: Vec<String> =
            player.outline().items.into_iter().flat_map(|item| [item.label, item.value]).collect();
        for clipped in &player.harness.output().shapes {
            painted(&clipped.shape, &mut texts);
        }
        let details: Vec<String> = base().mobs.values().flat_map(|mob| mob.look.details.clone()).collect();
        for text in texts.iter().filter(|text| !details.contains(text)) {
            let mut words = text.split(|letter: char| !letter.is_ascii_alphabetic());
            let is_key = |word: &str| place == "Help" && (word.len() == 1 || word == "Esc");
            // The Workshop edits entries in English, and opens at the first mob.
            let is_edited = |word: &str| {
                place == "Workshop" && ["Cellar", "Rat", "Beast", "Bleed", "Physical", "Poison"].contains(&word)
            };
            // A name that is cut short is allowed too.
            if words.any(|word| !allowed.iter().any(|name| name.starts_with(word)) && !is_key(word) && !is_edited(word))
            {
                faults.insert(format!("{place}: in English: {text}"));
            }
        }
    });
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn german_and_russian_fit_a_phone() {
    let mut faults = BTreeSet::new();
    for code in ["de", "ru"] {
        Player::speaking(code).tour(|player, place| {
            faults.extend(player.overflowing().first().map(|label| format!("{code}, {place}: {label}")));
        });
    }
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn the_language_follows_the_system_until_the_player_chooses_and_changes_no_result() {
    let mut player = Player::veteran(DESKTOP);
    let mut twin = crate::sim::Sim::new(base(), player.session().sim().state());
    player.session().0.insert_resource(SystemLanguages(vec!["tlh".to_owned(), "de_AT.UTF-8".to_owned()]));
    let settings = player.session().get::<Settings>().clone();
    player.session().send(ChangeSettings(settings));
    player.wait(50_000);
    twin.advance(50_000);
    assert_eq!(hash(player.session().sim().state()), hash(twin.state()));
    assert_eq!(player.session().content().name(id::<crate::content::defs::Element>("fire")), "Feuer");
    assert_eq!(crate::words::number(1_234_567, crate::words::NumberFormat::Full), "1.234.567");

    player.open_menu(Page::Settings);
    player.press("English").assert_sees("Reduced motion");
    assert!(!player.sees("model-translated"));
}

#[test]
fn a_font_from_a_mod_gives_letters_that_the_game_lacks() {
    let mut player = Player::veteran(DESKTOP);
    let has_letter =
        |player: &Player| player.harness.ctx.fonts_mut(|fonts| fonts.has_glyph(&egui::FontId::proportional(14.0), '𝐴'));
    assert!(!has_letter(&player));
    let mut package =
        Package::from_texts("font", &[("mod.ron", r#"(id: "font", name: "Font", fonts: ["fonts/Math.ttf"])"#)]);
    package.files.insert("fonts/Math.ttf".to_owned(), dejavu::serif::regular().into());
    player.session().install_mod("font.zip", &package);
    player.wait(0);
    assert!(has_letter(&player));
}
