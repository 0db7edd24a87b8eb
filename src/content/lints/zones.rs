//! Zones and strata that are out of place, or whose numbers were left out.

use super::Lint;
use crate::content::Content;
use crate::content::field::Trail;

pub fn find(content: &Content, trail: &mut Trail) {
    for (id, _) in content.strata.iter().filter(|(_, stratum)| stratum.order == 0) {
        let message = "is 0 or missing, which puts this stratum at the top; the base game counts 10, 20, 30";
        trail.within(format!("strata.{id}.order"), |trail| trail.warn(Lint::OutOfOrder, message));
    }
    let mut endless = None;
    for &id in content.campaign() {
        let zone = &content.zones[id];
        let mut warn = |field: &str, lint, message: &str| {
            trail.within(format!("zones.{id}.{field}"), |trail| trail.warn(lint, message));
        };
        if zone.order == 0 && content.zones.len() > 1 {
            warn(
                "order",
                Lint::OutOfOrder,
                "is 0 or missing, which puts this zone before the first; the base game counts 10, 20, 30",
            );
        }
        if let Some(endless) = endless {
            let order = content.zones[endless].order;
            warn(
                "order",
                Lint::NeverReached,
                &format!("puts this zone after \"{endless}\", which never ends; make it less than {order}"),
            );
        }
        endless = endless.or(zone.cycle_growth.map(|_| id));
        if zone.exit_level < zone.entry_level {
            warn(
                "exit_level",
                Lint::OutOfOrder,
                "is missing or below `entry_level`; give the level that suits the zone's boss",
            );
        }
        for (field, ramp, result) in [
            ("xp", &zone.xp, "no kill here gives XP"),
            ("hp", &zone.hp, "its enemies fall at a touch"),
            ("damage", &zone.damage, "its enemies do next to no harm"),
            ("item_power", &zone.item_power, "its items have no stats"),
        ] {
            if ramp.at(zone.depths()).is_zero() {
                warn(
                    field,
                    Lint::ZeroStat,
                    &format!("is 0 or missing, so {result}; write such as `(base: 20, step: 4)`"),
                );
            }
        }
    }
}
