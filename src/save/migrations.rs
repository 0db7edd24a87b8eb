//! Brings older saves up to today's format.
//!
//! A new field with a default needs no migration. Any other change adds a step here, and three frozen
//! saves under `tests/saves/`.

use serde_json::{Value, json};

use super::SaveError;

/// Far more than any mob has, and few enough that a damaged count does no harm.
const MOST_PHASES: u64 = 1000;

type Step = fn(&mut Value);

/// The first turns format 1 into format 2, and so on.
const STEPS: &[Step] = &[to_format_2];

/// The format that new saves are written in. Each step raises it by one.
pub const CURRENT_FORMAT: u64 = STEPS.len() as u64 + 1;

/// Runs the steps after the save's own format. Refuses a save from a newer game, or with no format.
pub fn bring_up_to_date(save: &mut Value) -> Result<(), SaveError> {
    run(STEPS, save)
}

fn run(steps: &[Step], save: &mut Value) -> Result<(), SaveError> {
    let format = save.get("format").and_then(Value::as_u64).filter(|&format| format > 0);
    let format = format.ok_or_else(|| {
        SaveError::damaged(trc!("how a save is damaged", "it names no format, so it may not be a save at all"))
    })?;
    let due = usize::try_from(format - 1).ok().and_then(|done| steps.get(done..)).ok_or(SaveError::Newer(format))?;
    for step in due {
        step(save);
    }
    save["format"] = (steps.len() + 1).into();
    Ok(())
}

/// `on_hit` and `phases` have become triggers, which a combatant holds by key. The next review hands over the relics
/// that the records have earned.
fn to_format_2(save: &mut Value) {
    if let Some(next_review_ms) = save.pointer_mut("/state/profile/records/next_review_ms") {
        *next_review_ms = 0.into();
    }
    let items = save.pointer("/state/profile/inventory/items").and_then(Value::as_array).into_iter().flatten();
    let worn = outfit_in_use(&save["state"]["profile"]);
    let bases: Vec<Value> = items.filter(|item| worn.contains(&item["uid"])).map(|item| item["base"].clone()).collect();

    for combatant in save.pointer_mut("/state/combatants").and_then(Value::as_array_mut).into_iter().flatten() {
        let mut take = |part: &str, field: &str| combatant.get_mut(part)?.as_object_mut()?.shift_remove(field);
        let has_on_hit = take("attack", "on_hit").is_some_and(|effects| !effects.is_null());
        let phases_passed = take("abilities", "phases_passed").and_then(|passed| passed.as_u64()).unwrap_or(0);
        // A mob's own triggers are armed as the game is loaded, so only those that are spent need naming.
        let triggers: Vec<Value> = match combatant.pointer("/identity/foe/mob") {
            Some(mob) => (0..phases_passed.min(MOST_PHASES))
                .map(|index| json!({"key": {"owner": {"Mob": mob}, "index": index}, "fired": 1}))
                .collect(),
            None if has_on_hit => {
                bases.iter().map(|base| json!({"key": {"owner": {"Item": base}, "index": 0}})).collect()
            }
            None => Vec::new(),
        };
        if let Some(fields) = combatant.as_object_mut() {
            fields.insert("triggers".to_owned(), triggers.into());
        }
    }
}

/// The uids of everyday gear, or of the active loadout's where it has an item.
fn outfit_in_use(profile: &Value) -> Vec<Value> {
    let loadouts = &profile["loadouts"];
    let active =
        loadouts["saved"].as_array().into_iter().flatten().find(|loadout| loadout["name"] == loadouts["active"]);
    let everyday = profile["inventory"]["worn"].as_array().into_iter().flatten().enumerate();
    let in_use =
        |(slot, worn)| active.map(|loadout| &loadout["outfit"][slot]).filter(|uid| !uid.is_null()).unwrap_or(worn);
    everyday.map(|(slot, worn): (usize, &Value)| in_use((slot, worn))).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_takes_only_the_steps_after_its_format() {
        let steps: [Step; 2] = [|save| save["gold"] = 1.into(), |save| save["scrap"] = save["gold"].take()];
        let mut first = json!({"format": 1});
        let mut second = json!({"format": 2, "gold": 7});
        assert_eq!(run(&steps, &mut first), Ok(()));
        assert_eq!(run(&steps, &mut second), Ok(()));
        assert_eq!(first["scrap"], json!(1));
        assert_eq!(second["scrap"], json!(7));
        assert_eq!(second["format"], json!(3));
        assert_eq!(run(&steps, &mut json!({"format": 4})), Err(SaveError::Newer(4)));
    }
}
