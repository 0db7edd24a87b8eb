//! The measurements behind the speed figures in the docs. `cargo bench` runs them.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::analysis::{Odds, Policy, Suggestion, Understudy, copy_of};
use crate::content::{Layers, Package, to_ron};
use crate::save::Save;
use crate::sim::{DAY_MS, GameState, HOUR_MS, Sim};

const ROUNDS: usize = 5;

fn timed<T>(work: &mut impl FnMut() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

/// The best of several rounds, since whatever else the machine does can only add time.
fn best<T>(mut work: impl FnMut() -> T) -> Duration {
    (0..ROUNDS).map(|_| timed(&mut work)).min().unwrap_or_default()
}

/// A mod with `copies` of every mob, ability, item and picture of the base game.
fn enlarged(base: &Layers, copies: u32) -> Package {
    let content = base.content();
    let files = (0..copies).flat_map(|copy| {
        let entries = |rows: Vec<(&str, String)>| {
            rows.iter().map(|(id, ron)| format!("\"{id}_{copy}\": {ron},\n")).collect::<String>()
        };
        let mobs = entries(content.mobs.iter().map(|(id, mob)| (id.as_str(), to_ron(mob))).collect());
        let abilities = entries(content.abilities.iter().map(|(id, ability)| (id.as_str(), to_ron(ability))).collect());
        let items = entries(content.items.iter().map(|(id, item)| (id.as_str(), to_ron(item))).collect());
        let art = content.art.iter().map(move |(id, picture)| (format!("art/{id}_{copy}.svg"), picture.bytes.clone()));
        art.chain([(
            format!("{copy}.ron"),
            format!("(mobs: {{{mobs}}}, abilities: {{{abilities}}}, items: {{{items}}})").into_bytes().into(),
        )])
    });
    Package::new("large", files.chain([("mod.ron".to_owned(), br#"(id: "large", name: "Large")"#.as_slice().into())]))
}

fn loading(base: &Layers) {
    let (embedded, large) = (Package::embedded(), [enlarged(base, 10)]);
    let own = best(|| Layers::new(&embedded).is_ok());
    let tenfold = best(|| assert!(base.clone().add_all(&large)[0].is_loaded()));
    println!(
        "Loading the base game: {own:.1?}; a mod ten times its size: {tenfold:.1?} ({:.1}×)",
        tenfold.div_duration_f64(own)
    );
}

fn simulation(base: &Layers) -> GameState {
    let content = base.content();
    let casual = |days: u64| {
        let mut sim = Sim::new(content.clone(), GameState::with_default_hero(&content, 1));
        Policy::Casual.play(&mut sim, days * DAY_MS);
        sim
    };
    println!("Seven days of casual play: {:.2?}", best(|| casual(7).now_ms()));

    let late = casual(10);
    println!("Day 11 of that hero: {:.0?}", best(|| Sim::new(content.clone(), late.state()).advance(DAY_MS)));

    let boss = late.profile().campaign.place.boss(&content, late.profile().campaign.cycle);
    println!("A forecast of 1,000 boss fights: {:.1?}", best(|| Odds::of(&mut copy_of(&late, []), &boss, 1000).wins));
    let rehearse = || {
        let copies =
            Understudy::cast(&late, Suggestion::new(late.profile(), &content).commands(late.profile()), 12 * HOUR_MS);
        copies.into_par_iter().filter_map(|mut copy| std::iter::repeat_with(|| copy.step()).flatten().next()).count()
    };
    println!("A rehearsal of 12 hours, on every core: {:.2?}", best(rehearse));
    let mut copy = Understudy::cast(&late, Vec::new(), 12 * HOUR_MS).remove(0);
    println!("Its longest slice: {:.1?}", (0..100).map(|_| timed(&mut || copy.step())).max().unwrap_or_default());
    late.state()
}

/// A hero of the nineteenth generation, whose plan is one descent after another.
fn party_in_the_deep(base: &Layers, save: &[u8]) {
    let state = Save::read(save, &base.content()).expect("the frozen save opens").state;
    let mut sim = Sim::new(base.content(), state);
    println!("Thirty days with a full party in the Deep, once: {:.1?}", timed(&mut || sim.advance(30 * DAY_MS)));
}

#[cfg(feature = "gui")]
fn interface(late: GameState, data: &Path) {
    use bevy::prelude::App;
    use bevy::state::app::StatesPlugin;

    use crate::save::{Folder, Seen};
    use crate::session::{self, HeroRequest, PackagesRead, Storage, WallClock};
    use crate::ui;
    const FRAMES: u32 = 200;

    let mut app = App::new();
    app.add_plugins((StatesPlugin, session::plugin, ui::plugin));
    app.insert_resource(Storage(Box::new(Folder::claim(data).ok().flatten().expect("the folder is new"))));
    let save = Save { seen: Seen { ending: true, ..Seen::default() }, ..Save::new(late, 0) };
    app.world_mut().write_message(PackagesRead { base: Package::embedded(), given: Vec::new() });
    app.world_mut().write_message(HeroRequest::Put(1, Box::new(save)));
    // Forecasts take whatever time they are given, so they are left out.
    app.insert_resource(ui::ForecastBudget(Duration::ZERO..=Duration::ZERO));

    let context = egui::Context::default();
    let mut frame = |step_ms: u64, key: Option<egui::Key>| {
        app.world_mut().resource_mut::<WallClock>().now_ms += step_ms;
        app.update();
        let events = key.map(|key| egui::Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: egui::Modifiers::NONE,
        });
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0)));
        let input = egui::RawInput { screen_rect, events: events.into_iter().collect(), ..Default::default() };
        context.run_ui(input, |root| ui::draw(app.world_mut(), root.ctx())).textures_delta.clear();
    };
    // Ten minutes of play fill the log.
    for _ in 0..600 {
        frame(1000, None);
    }
    for tab in ui::Panels::default().tabs() {
        frame(16, Some(tab.key));
        let frames = best(|| {
            for _ in 0..FRAMES {
                frame(16, None);
            }
        });
        println!("A frame with the {:?} panel: {:.2?}", tab.panel, frames / FRAMES);
    }
}

/// `data` is an empty folder for the saves that the interface makes.
#[cfg_attr(not(feature = "gui"), expect(unused_variables))]
pub fn run(data: &Path) {
    let base = Layers::new(&Package::embedded()).expect("the base game loads");
    loading(&base);
    let late = simulation(&base);
    party_in_the_deep(&base, &std::fs::read("tests/saves/v2/with_ancestors.json").expect("it runs in the checkout"));
    #[cfg(feature = "gui")]
    interface(late, data);
}
