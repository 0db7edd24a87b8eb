//! Brings older saves up to today's format.
//!
//! A new field with a default needs no migration. Any other change adds a step here, and three frozen
//! saves under `tests/saves/`.

use serde_json::Value;

use super::SaveError;

type Step = fn(&mut Value);

/// The first turns format 1 into format 2, and so on.
const STEPS: &[Step] = &[];

/// The format that new saves are written in. Each step raises it by one.
pub const CURRENT_FORMAT: u64 = STEPS.len() as u64 + 1;

/// Runs the steps after the save's own format. Refuses a save from a newer game, or with no format.
pub fn bring_up_to_date(save: &mut Value) -> Result<(), SaveError> {
    run(STEPS, save)
}

fn run(steps: &[Step], save: &mut Value) -> Result<(), SaveError> {
    let format = save.get("format").and_then(Value::as_u64).filter(|&format| format > 0);
    let format = format.ok_or_else(|| SaveError::damaged("it names no format, so it may not be a save at all"))?;
    let due = usize::try_from(format - 1).ok().and_then(|done| steps.get(done..)).ok_or(SaveError::Newer(format))?;
    for step in due {
        step(save);
    }
    save["format"] = (steps.len() + 1).into();
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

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
