//! The rules in brief. Every figure comes from the content, so it stays true under mods.

use egui::Ui;

use crate::content::Content;
use crate::session::LONGEST_AWAY_MS;
use crate::sim::DAY_MS;
use crate::ui::panels::Panels;
use crate::ui::widgets::{note, section};
use crate::words;

fn topics(content: &Content) -> [(&'static str, String); 10] {
    let campaign = &content.rules().campaign;
    let fights = &content.rules().fights;
    [
        ("The road", format!("Your hero fights unaided. {} kills bring a subzone's boss, and beating it opens the next. After a loss to a boss, {} kills bring it back. Losing costs nothing but time.", campaign.kills_to_boss, campaign.kills_to_retry)),
        ("One hit", format!("Defence is taken off the power of a physical hit, and magic defence off a magic one. What is left is split among the hit's elements, and each part meets the target's resistance. A critical hit is ×{}. Choose any hit in the log to see its sums.", fights.crit_multiplier)),
        ("Resistances", "Below 0% is a weakness, 100% is immunity, and more than that heals. Partial resistances multiply, so they never add up to immunity.".to_owned()),
        ("Stuck?", "Every boss has a trick and an answer. Point at it for a hint, then try another style, ability or resistance. The Forecast panel tests what you own for you.".to_owned()),
        ("Builds", "Your class, relics and some gear act by themselves: Hero lists all that does. A boss winds up before its heavy blow, and an ability set to wait for that can interrupt it or raise a shield.".to_owned()),
        ("Prestige", "Starting again raises the cap on your attributes, opens new zones and earns echoes, which buy lasting perks and automation.".to_owned()),
        ("Orders", "From your first prestige, a plan tells your hero what to do, step by step, while you are away. Rehearse it first to see how far it is likely to get.".to_owned()),
        ("The Deep", format!("From prestige {}, an endless descent. Choose doors for boons, rest and treasure, or rank them and leave. A guardian waits on every tenth floor, and a loss costs only that descent's boons.", content.rules().deep.rank)),
        ("Generations", "A hero who has cleared the campaign may retire, and fight on in the Deep beside an heir. The heir starts over, but learns faster and keeps relics, orders and automation.".to_owned()),
        ("Time away", format!("When you come back, every fight that you missed is played out, for up to {} days. It ends exactly as if you had watched.", LONGEST_AWAY_MS / DAY_MS)),
    ]
}

/// The topics, the keys, and every element.
pub fn show(ui: &mut Ui, content: &Content, is_desktop: bool) {
    for (heading, text) in topics(content) {
        section(ui, heading);
        ui.label(text);
    }
    section(ui, "Keys");
    let panels = Panels::default();
    let tabs = panels.tabs().map(|tab| format!("{}\u{a0}{}", tab.key.name(), words::panel_name(tab.panel)));
    let others =
        ["1, 2, 3\u{a0}styles", "W\u{a0}what now?", "S\u{a0}mute", "F1\u{a0}help", "Esc\u{a0}close, or the menu"];
    let of_window = ["Z\u{a0}strip", "F11\u{a0}fullscreen"].into_iter().filter(|_| is_desktop);
    let others = others.into_iter().chain(of_window).map(str::to_owned);
    let keys: Vec<String> = tabs.chain(others).collect();
    note(ui, keys.join(" · "));
    note(ui, "Tab and the arrows move the focus, Enter presses, and Page Up and Page Down scroll.");
    section(ui, "Elements");
    for element in content.elements.values() {
        note(ui, format!("{}: {}", element.name, element.description));
    }
    note(ui, "Elements also act on each other. The Bestiary has a chart, which fills in as you find them.");
}
