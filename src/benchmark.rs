//! The measurements behind the speed figures in the docs. `cargo bench` runs them.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use bevy::ecs::prelude::*;
use bevy::ecs::schedule::SingleThreadedExecutor;

use crate::analysis::{Odds, Policy, copy_of};
use crate::content::{Layers, Package, to_ron};
use crate::sim::{DAY_MS, GameState, Sim};

const ROUNDS: usize = 5;
const PAIRED_ROUNDS: usize = 30;
const BARE_RUNS: u32 = 300_000;

fn timed<T>(work: &mut impl FnMut() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

/// The best of several rounds, since whatever else the machine does can only add time.
fn best<T>(mut work: impl FnMut() -> T) -> Duration {
    (0..ROUNDS).map(|_| timed(&mut work)).min().unwrap_or_default()
}

/// For a ratio. The two take turns, so that a slow spell of the machine falls on both.
fn best_of_each(mut one: impl FnMut(), mut other: impl FnMut()) -> (Duration, Duration) {
    let rounds = (0..PAIRED_ROUNDS).map(|_| (timed(&mut one), timed(&mut other)));
    rounds.reduce(|best, round| (best.0.min(round.0), best.1.min(round.1))).unwrap_or_default()
}

#[derive(Resource, Default)]
struct Counter(u64);

/// Runs ten trivial systems [`BARE_RUNS`] times.
fn bare_schedule() -> impl FnMut() {
    fn count<const STEP: u64>(mut counter: ResMut<Counter>) {
        counter.0 += STEP;
    }
    let (mut world, mut schedule) = (World::new(), Schedule::default());
    world.init_resource::<Counter>();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(
        (
            count::<0>, count::<1>, count::<2>, count::<3>, count::<4>, count::<5>, count::<6>, count::<7>, count::<8>,
            count::<9>,
        )
            .chain(),
    );
    move || (0..BARE_RUNS).for_each(|_| schedule.run(&mut world))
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

    let (late, mut instants) = (casual(10), 0);
    let play_day = || {
        let mut sim = Sim::new(content.clone(), late.state());
        sim.advance(DAY_MS);
        instants = sim.instants();
    };
    let (day, bare) = best_of_each(play_day, bare_schedule());
    let (instant, baseline) = (day / instants as u32, bare / BARE_RUNS);
    println!("Ten trivial systems: {baseline:.0?} a run");
    println!(
        "Day 11 of that hero: {day:.0?}, {instant:.0?} an instant ({:.2}× the ten systems)",
        instant.div_duration_f64(baseline)
    );

    let boss = late.profile().campaign.spot.boss(&content, late.profile().campaign.cycle);
    println!("A forecast of 1,000 boss fights: {:.1?}", best(|| Odds::of(&mut copy_of(&late, []), &boss, 1000).wins));
    late.state()
}

#[cfg(feature = "gui")]
fn interface(late: GameState, data: &Path) {
    use crate::save::{Folder, Save};
    use crate::session::{Library, Session};
    const FRAMES: u32 = 200;

    let store = Folder::claim(data).ok().flatten().expect("the folder is new");
    let mut session =
        Session::open(Box::new(store), Library::new(&Package::embedded(), Vec::new()).expect("the base game loads"), 1);
    session.put(1, Save::new(late, 0));
    session.command(crate::sim::Command::MarkEndingSeen).ok();
    let (context, mut interface) = (egui::Context::default(), crate::ui::Interface::default());
    crate::ui::theme::install(&context);
    let mut frame = |step_ms: u64, key: Option<egui::Key>| {
        session.tick(session.now_ms() + step_ms, Duration::MAX);
        let events = key.map(|key| egui::Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: egui::Modifiers::NONE,
        });
        let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0)));
        let input = egui::RawInput { screen_rect, events: events.into_iter().collect(), ..Default::default() };
        context.run_ui(input, |ui| interface.show(ui, &mut session)).textures_delta.clear();
    };
    // Ten minutes of play fill the log.
    (0..600).for_each(|_| frame(1000, None));
    for tab in crate::ui::Panels::default().tabs() {
        frame(16, Some(tab.key));
        println!(
            "A frame with the {:?} panel: {:.2?}",
            tab.panel,
            best(|| (0..FRAMES).for_each(|_| frame(16, None))) / FRAMES
        );
    }
}

/// `data` is an empty folder for the saves that the interface makes.
#[cfg_attr(not(feature = "gui"), expect(unused_variables))]
pub fn run(data: &Path) {
    let base = Layers::new(&Package::embedded()).expect("the base game loads");
    loading(&base);
    let late = simulation(&base);
    #[cfg(feature = "gui")]
    interface(late, data);
}
