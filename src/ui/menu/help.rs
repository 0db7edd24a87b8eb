//! The rules in brief. Every figure comes from the content, so it stays true under mods.

use egui::Ui;

use crate::content::Content;
use crate::session::LONGEST_AWAY_MS;
use crate::sim::DAY_MS;
use crate::ui::panels::Panels;
use crate::ui::widgets::{note, section};
use crate::words;

fn road(content: &Content) -> String {
    let campaign = &content.rules().campaign;
    let boss = trn!(
        campaign.kills_to_boss,
        "Your hero fights unaided. {count} kill brings a subzone's boss, and beating it opens the next.",
        "Your hero fights unaided. {count} kills bring a subzone's boss, and beating it opens the next."
    );
    let retry = trn!(
        campaign.kills_to_retry,
        "After a loss to a boss, {count} kill brings it back. Losing costs nothing but time.",
        "After a loss to a boss, {count} kills bring it back. Losing costs nothing but time."
    );
    format!("{boss} {retry}")
}

fn topics(content: &Content) -> [(String, String); 10] {
    [
        (trc!("help topic", "The road"), road(content)),
        (
            trc!("help topic", "One hit"),
            tr!(
                "Defence is taken off the power of a physical hit, and magic defence off a magic one. What is left is split among the hit's elements, and each part meets the target's resistance. A critical hit is ×{multiplier}. Choose any hit in the log to see its sums.",
                multiplier = content.rules().fights.crit_multiplier
            ),
        ),
        (
            trc!("help topic", "Resistances"),
            tr!(
                "Below 0% is a weakness, 100% is immunity, and more than that heals. Partial resistances multiply, so they never add up to immunity."
            ),
        ),
        (
            trc!("help topic", "Stuck?"),
            tr!(
                "Every boss has a trick and an answer. Point at it for a hint, then try another style, ability or resistance. The Forecast panel tests what you own for you."
            ),
        ),
        (
            trc!("help topic", "Builds"),
            tr!(
                "Your class, relics and some gear act by themselves: Hero lists all that does. A boss winds up before its heavy blow, and an ability set to wait for that can interrupt it or raise a shield."
            ),
        ),
        (
            trc!("help topic", "Prestige"),
            tr!(
                "Starting again raises the cap on your attributes, opens new zones and earns echoes, which buy lasting perks and automation."
            ),
        ),
        (
            trc!("help topic", "Orders"),
            tr!(
                "From your first prestige, a plan tells your hero what to do, step by step, while you are away. Rehearse it first to see how far it is likely to get."
            ),
        ),
        (
            trc!("help topic", "The Deep"),
            tr!(
                "From prestige {rank}, an endless descent. Choose doors for boons, rest and treasure, or rank them and leave. A guardian waits on every tenth floor, and a loss costs only that descent's boons.",
                rank = content.rules().deep.rank
            ),
        ),
        (
            trc!("help topic", "Generations"),
            tr!(
                "A hero who has cleared the campaign may retire, and fight on in the Deep beside an heir. The heir starts over, but learns faster and keeps relics, orders and automation."
            ),
        ),
        (
            trc!("help topic", "Time away"),
            trn!(
                LONGEST_AWAY_MS / DAY_MS,
                "When you come back, every fight that you missed is played out, for up to {count} day. It ends exactly as if you had watched.",
                "When you come back, every fight that you missed is played out, for up to {count} days. It ends exactly as if you had watched."
            ),
        ),
    ]
}

/// The topics, the keys, and every element.
pub fn show(ui: &mut Ui, content: &Content, is_desktop: bool) {
    for (heading, text) in topics(content) {
        section(ui, &heading);
        ui.label(text);
    }
    section(ui, &trc!("of the keyboard", "Keys"));
    let panels = Panels::default();
    let tabs = panels.tabs().map(|tab| (tab.key.name(), words::panel_name(tab.panel)));
    let others = [
        ("1, 2, 3", trc!("what a key does", "styles")),
        ("W", trc!("what a key does", "what now?")),
        ("S", trc!("what a key does", "mute")),
        ("F1", trc!("what a key does", "help")),
        ("Esc", trc!("what a key does", "close, or the menu")),
    ];
    let of_window =
        [("Z", trc!("what a key does: the compact window", "strip")), ("F11", trc!("what a key does", "fullscreen"))];
    let keys = tabs.chain(others).chain(of_window.into_iter().filter(|_| is_desktop));
    let keys: Vec<String> = keys.map(|(key, action)| format!("{key}\u{a0}{action}")).collect();
    note(ui, keys.join(" · "));
    note(ui, tr!("Tab and the arrows move the focus, Enter presses, and Page Up and Page Down scroll."));
    section(ui, &tr!("Elements"));
    for element in content.elements.values() {
        note(ui, format!("{}: {}", element.name, element.description));
    }
    note(ui, tr!("Elements also act on each other. The Bestiary has a chart, which fills in as you find them."));
}
