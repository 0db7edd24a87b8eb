use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

pub use super::session_kit::Session;
use crate::analysis::Policy;
use crate::content::defs::{Condition, Rank};
use crate::content::{Content, Id, Layers, ModReport, Package};
use crate::rules::hit::Hit;
use crate::save::Save;
use crate::sim::build::Slotted;
use crate::sim::combat::{Combatant, Encounter, Foe, Site, Source};
use crate::sim::{Beat, Command, Detail, Event, GameState, Happening, Profile, Sim};

pub const MINUTE: u64 = 60_000;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;
/// The wall clock when a test begins.
pub const NOON: u64 = 1_900_000_000_000;

pub static BASE: LazyLock<Layers> =
    LazyLock::new(|| Layers::new(&Package::embedded()).unwrap_or_else(|errors| panic!("{}", errors[0])));

pub fn base() -> Arc<Content> {
    BASE.content()
}

pub fn id<T>(name: &str) -> Id<T> {
    Id::new(name)
}

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn package(name: &str, ron: &str) -> Package {
    Package::from_texts(name, &[("mod.ron", &format!(r#"(id: "{name}", name: "{name}")"#)), ("content.ron", ron)])
}

pub fn messages(report: &ModReport) -> String {
    report.diagnostics.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

pub fn stacked(packages: &[Package]) -> Arc<Content> {
    let mut layers = BASE.clone();
    for report in layers.add_all(packages) {
        assert!(report.is_loaded(), "{}", messages(&report));
    }
    layers.content()
}

pub fn modded(ron: &str) -> Arc<Content> {
    stacked(&[package("test", ron)])
}

pub fn new_game(content: &Arc<Content>, seed: u64) -> Sim {
    Sim::new(content.clone(), GameState::with_default_hero(content, seed))
}

pub fn frozen_text(stage: &str) -> Vec<u8> {
    std::fs::read(in_project(&format!("tests/saves/v1/{stage}.json"))).unwrap()
}

pub fn frozen(stage: &str) -> GameState {
    Save::read(&frozen_text(stage), &base()).unwrap().state
}

pub fn resumed(stage: &str) -> Sim {
    Sim::new(base(), frozen(stage))
}

/// A late hero, who has every relic at its first tier, all three slots, and all the scrap and echoes to be wished.
pub fn collector() -> Sim {
    altered(&resumed("late"), |profile| {
        profile.relics.0 = base().relics.ids().map(|relic| (relic, 1)).collect();
        profile.legacy.rank = profile.legacy.rank.max(21);
        profile.legacy.echoes = 1_000_000;
        profile.inventory.scrap = 100_000_000;
    })
}

pub fn played(content: &Arc<Content>, seed: u64, ms: u64) -> Sim {
    let mut sim = new_game(content, seed);
    Policy::Casual.play(&mut sim, ms);
    sim
}

pub fn through_a_save(sim: &Sim, content: &Arc<Content>) -> Sim {
    Sim::new(content.clone(), Save::read(Save::new(sim.state(), 0).to_json().as_bytes(), content).unwrap().state)
}

pub fn altered(sim: &Sim, alter: impl FnOnce(&mut Profile)) -> Sim {
    let mut state = sim.state();
    alter(&mut state.profile);
    Sim::new(sim.content().clone(), state)
}

/// Plays until `is_wanted` likes an event, and gives the events up to the end of that moment.
pub fn until(sim: &mut Sim, is_wanted: impl Fn(&Event) -> bool) -> Vec<Event> {
    sim.set_detail(Detail::Events);
    let (mut events, deadline) = (Vec::new(), sim.now_ms() + DAY);
    while !events.iter().any(&is_wanted) {
        assert!(sim.now_ms() < deadline, "it did not happen in a day");
        sim.advance(sim.fight().due_ms.saturating_sub(sim.now_ms()));
        events.extend(
            sim.take_entries()
                .into_iter()
                .filter_map(|entry| if let Happening::Event(event) = entry.what { Some(event) } else { None }),
        );
    }
    events
}

/// Plays from one instant to the next until `is_so`.
pub fn play_until(sim: &mut Sim, is_so: impl Fn(&Sim) -> bool) {
    let deadline = sim.now_ms() + DAY;
    while !is_so(sim) {
        assert!(sim.now_ms() < deadline, "it did not come about in a day");
        sim.advance(sim.fight().due_ms - sim.now_ms());
    }
}

pub fn hash(state: GameState) -> String {
    Save::new(state, 0).state_hash()
}

/// The hero as a save writes it.
pub fn saved_profile(sim: &Sim) -> serde_json::Value {
    let save: serde_json::Value = serde_json::from_str(&Save::new(sim.state(), 0).to_json()).unwrap();
    save["state"]["profile"].clone()
}

/// Round numbers and no luck. The hero has 10,000 HP and hits for 100 every 1.5 s. A `dummy` has
/// 30,000 HP and hits for 50 every 2 s. Each element has an ability of its own name, used once a fight.
pub fn lab(mobs: &str, more: &str) -> Arc<Content> {
    let abilities: String = base().elements.ids().map(|element| format!(r#""pure_{element}": (name: "Pure", elements: {{"{element}": 100}}, multiplier: 1, cooldown: 500, level: 1),"#)).collect();
    let dummy = r#"name: "Dummy", look: (art: "creatures/rat"), hp: 1000, damage: 10"#;
    let rules = "hero: Edit((base: Set({Hp: 10000, Damage: 100, AbilitySlots: 3}))), fights: Edit((variance: Set(0)))";
    let mobs = mobs.replace("DUMMY", dummy);
    let lab =
        format!(r#"(abilities: {{{abilities}}}, mobs: {{"dummy": ({dummy})}}, patch: (rules: {{"game": ({rules})}}))"#);
    // In one mod, so that each can name what the other defines.
    let mut own = package("more", &format!("({more})"));
    own.files.insert("mobs.ron".to_owned(), format!("(mobs: {{{mobs}}})").into_bytes().into());
    stacked(&[package("lab", &lab), own])
}

pub fn encounter(mobs: &[&str], rooms: &[&str]) -> Encounter {
    let foes = mobs.iter().map(|mob| Foe::plain(id(mob), Rank::Normal, 1)).collect();
    Encounter {
        site: Site::Campaign,
        zone: id("meadow"),
        cycle: 1,
        rooms: rooms.iter().map(|room| id(room)).collect(),
        foes,
        ..Encounter::default()
    }
}

/// One real fight, for a hero with no race, class or gear.
pub struct Bout {
    pub sim: Sim,
    pub beats: Vec<Beat>,
}

impl Bout {
    pub fn new(content: &Arc<Content>, abilities: &[&str], encounter: &Encounter) -> Self {
        Self::of(Sim::new(content.clone(), GameState::new(1, Profile::bare(content))), abilities, encounter)
    }

    pub fn of(mut sim: Sim, abilities: &[&str], encounter: &Encounter) -> Self {
        sim.command(Command::SlotAbilities(Some(
            abilities.iter().map(|ability| Slotted { ability: id(ability), when: Condition::Always }).collect(),
        )))
        .unwrap();
        sim.set_detail(Detail::EventsAndBeats);
        sim.start_fight(encounter);
        Self { sim, beats: Vec::new() }
    }

    /// For a hero whose race has the fields of `bonus`. `mobs` and `more` are as for [`lab`].
    pub fn gifted(bonus: &str, (mobs, more): (&str, &str), abilities: &[&str], foes: &[&str]) -> Self {
        let content = lab(mobs, &format!(r#"races: {{"gifted": (name: "Gifted", bonus: ({bonus}))}}, {more}"#));
        let mut hero = Profile::bare(&content);
        hero.hero.race = id("gifted");
        Self::of(Sim::new(content, GameState::new(1, hero)), abilities, &encounter(foes, &[]))
    }

    pub fn wait(mut self, ms: u64) -> Self {
        self.sim.advance(ms);
        self.beats.extend(
            self.sim
                .take_entries()
                .into_iter()
                .filter_map(|entry| if let Happening::Beat(beat) = entry.what { Some(beat) } else { None }),
        );
        self
    }

    pub fn turns(self, count: u64) -> Self {
        self.wait(count * 1500)
    }

    fn struck(&self, target_id: u32, are_ticks: bool) -> Vec<&Hit> {
        let on_target = |beat| match beat {
            &Beat::Struck { target, source, ref hit, .. }
                if target.id == target_id && matches!(source, Source::Status(_)) == are_ticks =>
            {
                Some(&**hit)
            }
            _ => None,
        };
        self.beats.iter().filter_map(on_target).collect()
    }

    /// The damage of each blow that the combatant with this id has taken. The hero is 0.
    pub fn blows(&self, target: u32) -> Vec<i64> {
        self.struck(target, false).iter().map(|hit| hit.damage).collect()
    }

    pub fn ticks(&self, target: u32) -> Vec<i64> {
        self.struck(target, true).iter().map(|hit| hit.damage).collect()
    }

    /// How often triggers have been seen to fire.
    pub fn firings(&self) -> usize {
        self.beats.iter().filter(|beat| matches!(beat, Beat::Triggered { .. })).count()
    }

    pub fn fighter(&self, id: u32) -> Combatant {
        self.sim.combatants().into_iter().find(|fighter| fighter.identity.id == id).unwrap()
    }

    pub fn bears(&self, fighter: u32, status: &str) -> bool {
        self.fighter(fighter).statuses.get(id(status)).is_some()
    }
}
