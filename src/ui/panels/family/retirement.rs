//! The dialog that makes an heir, and lists what a retirement takes and leaves.

use egui::{Color32, RichText, Ui};

use super::{ancestor_page, tree, vow_card};
use crate::analysis::suggested_heir;
use crate::content::Owner;
use crate::save::MOST_SET_ASIDE;
use crate::sim::Command;
use crate::sim::hero::LONGEST_HERO_NAME;
use crate::sim::lineage::{Ancestor, Heir};
use crate::sim::records::Unlock;
use crate::ui::art::Sprite;
use crate::ui::fields::TextField;
use crate::ui::theme::{BAD, GOLD, GOOD};
use crate::ui::view::View;
use crate::ui::widgets::{self, card, edged_card, note, pick, section};
use crate::ui::{callings, dialogs};
use crate::words;

/// The heir is kept while the dialog is closed, so that the player can go and change their build.
#[derive(Default)]
pub struct Retirement {
    /// With the generation that it was made in.
    heir: Option<(u32, Heir)>,
    /// `None` while it is closed.
    page: Option<Page>,
}

/// In this order, so that nobody retires without having seen both.
#[derive(Clone, Copy, PartialEq)]
enum Page {
    Parting,
    Heir,
}

fn list(ui: &mut Ui, heading: &str, colour: Color32, lines: impl IntoIterator<Item = String>) {
    edged_card(ui, colour, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(widgets::title(heading, 14.5).color(colour));
        for line in lines {
            ui.add(egui::Label::new(RichText::new(format!("• {line}")).size(13.5)).wrap());
        }
    });
}

fn what_goes(view: &View) -> Vec<String> {
    let (profile, content) = (view.profile, view.content);
    let bag = profile.bag();
    let locked = bag.items().filter(|item| item.locked).count();
    let perks = content.perks.iter().filter(|(_, perk)| perk.can_be_reassigned());
    let levels: u32 = perks.map(|(id, _)| profile.perks.level(id)).sum();
    let dungeons = profile.dungeons.waiting.len();
    let lines = [
        Some(tr!(
            "Prestige {rank}, level {level}, your attributes and your place on the road",
            rank = profile.legacy.rank,
            level = profile.hero.level
        )),
        Some(tr!("The gear that you wear, which the ancestor keeps")),
        Some(trn!(
            bag.len(),
            "{count} item in your bag, {locked} of them locked, all salvaged for scrap",
            "{count} items in your bag, {locked} of them locked, all salvaged for scrap",
            locked
        )),
        Some(trn!(
            levels,
            "{count} level of perks, with no echoes back",
            "{count} levels of perks, with no echoes back"
        )),
        (!profile.loadouts.saved.is_empty()).then(|| tr!("The items in your loadouts")),
        (!profile.equipment.pinned.is_empty()).then(|| tr!("Your pins on slots")),
        (!profile.legacy.past_runs.is_empty())
            .then(|| tr!("The charts of earlier runs, and your choice under “Return as”")),
        (!profile.perils.chosen.is_empty()).then(|| tr!("The perils that you have set")),
        profile.inventory.offer.as_ref().map(|_| tr!("The roll that waits at the forge")),
        (dungeons > 0)
            .then(|| trn!(dungeons, "{count} dungeon waiting to be entered", "{count} dungeons waiting to be entered")),
    ];
    lines.into_iter().flatten().collect()
}

fn what_stays(view: &View) -> [String; 5] {
    let echoes = view.profile.echo_sources(view.content).reward(view.sheet);
    [
        tr!("Relics, with their tiers and slots"),
        tr!("Perks for automation, heirlooms and starting levels"),
        tr!("Your plan and rules, and your loadouts' abilities, relics and bindings"),
        tr!("Challenge rewards, achievements, records, every panel, and the Deep with its keepsakes"),
        trn!(
            echoes,
            "Scrap and echoes, with {shown} more echo for this run",
            "Scrap and echoes, with {shown} more echoes for this run",
            shown = view.number(echoes)
        ),
    ]
}

fn edit_heir(ui: &mut Ui, view: &View, heir: &mut Heir) {
    let (profile, content) = (view.profile, view.content);
    ui.label(widgets::title(tr!("The heir"), 20.0).color(GOLD));
    ui.horizontal(|ui| {
        let style = content.classes.get(heir.class).map(|class| class.style).unwrap_or_default();
        view.gallery.show(ui, &Sprite::of_calling(heir.race, heir.class, style, content), 56.0);
        TextField { label: &tr!("Heir's name"), hint: &tr!("A name"), longest: LONGEST_HERO_NAME, width: 180.0 }
            .show(ui, &mut heir.name);
    });
    let multiplier = content.rules().lineage.heir_xp;
    note(ui, tr!("An heir gains XP {multiplier} times as fast as the first hero did.", multiplier));
    pick(ui, &tr!("Heir's race"), &mut heir.race, content.races.ids(), |race| content.name(*race).to_owned());
    callings::race(ui, heir.race, content);
    pick(ui, &tr!("Heir's class"), &mut heir.class, content.classes.ids(), |class| content.name(*class).to_owned());
    callings::class(ui, heir.class, content);

    section(ui, &tr!("Second signature"));
    let is_in_family = |class| profile.hero.class == class || profile.lineage.has_class(class);
    let signatures = content.classes.iter().filter(|&(id, class)| class.signature.is_some() && is_in_family(id));
    pick(
        ui,
        &tr!("Second signature"),
        &mut heir.signature,
        [None].into_iter().chain(signatures.map(|(id, _)| Some(id))),
        |class| match *class {
            Some(class) => tr!("Also {signature}", signature = words::owner(Owner::Signature(class), content)),
            None => tr!("No second signature"),
        },
    );
    match heir.signature {
        Some(class) if class == heir.class => {
            note(ui, tr!("That class has it already. It counts after a prestige into another."))
        }
        Some(class) => {
            ui.push_id("second", |ui| callings::signature(ui, class, content));
        }
        None => {}
    }

    section(ui, &tr!("Vow"));
    note(
        ui,
        tr!(
            "A vow changes a rule for the heir's whole life. One who retires without breaking it has its art as an ancestor."
        ),
    );
    let vows = content.vows.ids().filter(|&vow| profile.unlocks.has(Unlock::Vow(vow), content));
    pick(ui, &tr!("Vow"), &mut heir.vow, [None].into_iter().chain(vows.map(Some)), |vow| {
        vow.map_or_else(|| tr!("No vow"), |vow| content.name(vow).to_owned())
    });
    if let Some(vow) = heir.vow {
        card(ui, |ui| vow_card::show(ui, view, vow));
    }
}

fn parting(ui: &mut Ui, view: &View) {
    ui.label(widgets::title(tr!("{hero} retires", hero = view.profile.hero.name), 20.0).color(GOLD));
    list(ui, &tr!("What goes"), BAD, what_goes(view));
    list(ui, &tr!("What stays"), GOOD, what_stays(view));
    note(
        ui,
        trn!(
            MOST_SET_ASIDE,
            "A copy of this hero is set aside first, under Heroes in the menu. The last such copy is kept.",
            "A copy of this hero is set aside first, under Heroes in the menu. The last {count} such copies are kept."
        ),
    );
    section(ui, &tr!("The ancestor"));
    let strength = view.content.rules().lineage.ancestor_strength;
    note(
        ui,
        tr!(
            "They keep your everyday build, and fight with {percent}% of the health and damage that it would give the living hero. Only their abilities and their place in the line can be changed later.",
            percent = strength
        ),
    );
    tree::places_to_earn(ui, view);
    let ancestor = Ancestor::of(view.profile.sheet_sources(), view.sim.now_ms(), view.content);
    if 2 * view.profile.hero.level < ancestor.level {
        ui.colored_label(
            BAD,
            tr!("This run is young. The gear that you find later in it would make a better ancestor."),
        );
    }
    card(ui, |ui| {
        ancestor_page::build(ui, view, &ancestor);
        note(ui, tr!("Abilities: {abilities}.", abilities = words::ability_names(&ancestor.abilities, view.content)));
    });
}

fn ask(view: &View, heir: &Heir) {
    let content = view.content;
    let hero = &view.profile.hero.name;
    let calling =
        trc!("a race and a class", "{race} {class}", race = content.name(heir.race), class = content.name(heir.class));
    let question = match heir.vow {
        Some(vow) => tr!(
            "Retire {hero}, and begin again from prestige 0 as {heir}, {calling}, sworn to “{vow}”?",
            hero,
            heir = heir.name,
            calling,
            vow = content.name(vow)
        ),
        None => tr!(
            "Retire {hero}, and begin again from prestige 0 as {heir}, {calling}, with no vow?",
            hero,
            heir = heir.name,
            calling
        ),
    };
    view.order_if_sure(question, trc!("confirms a retirement", "Hand it on"), Command::Retire(Box::new(heir.clone())));
}

impl Retirement {
    /// With the heir that was being made, or else the one that the game suggests.
    pub fn open(&mut self, view: &View) {
        self.page = Some(Page::Parting);
        self.heir
            .get_or_insert_with(|| (view.profile.lineage.generation(), suggested_heir(view.profile, view.content)));
    }

    /// Draws nothing while it is closed.
    pub fn show(&mut self, ui: &Ui, view: &View) {
        self.heir.take_if(|(generation, _)| *generation != view.profile.lineage.generation());
        let (Some((_, heir)), Some(page)) = (&mut self.heir, self.page) else { return };
        let (key, back, on) = match page {
            Page::Parting => ("parting", tr!("Not yet"), tr!("Choose the heir")),
            Page::Heir => ("heir", tr!("Back"), tr!("Retire")),
        };
        let may_go_on = page == Page::Parting || !heir.name.trim().is_empty();
        let (mut goes_back, mut goes_on) = (false, false);
        let footer = |ui: &mut Ui| {
            widgets::split(
                ui,
                |ui| goes_back = ui.button(back).clicked(),
                |ui| goes_on = ui.add_enabled(may_go_on, widgets::primary(on)).clicked(),
            );
        };
        let contents = |ui: &mut Ui| match page {
            Page::Parting => parting(ui, view),
            Page::Heir => edit_heir(ui, view, heir),
        };
        // Only its buttons close it, since a tap beside a list would too.
        dialogs::with_footer(ui, key, 480.0, contents, footer);
        match page {
            Page::Parting if goes_on => self.page = Some(Page::Heir),
            Page::Parting if goes_back => self.page = None,
            Page::Heir if goes_back => self.page = Some(Page::Parting),
            Page::Heir if goes_on => {
                self.page = None;
                ask(view, heir);
            }
            _ => {}
        }
    }
}
