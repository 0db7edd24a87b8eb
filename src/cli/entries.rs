//! `inspect KIND [ID]`: the entries of any section, as all the mods leave them.

use std::process::ExitCode;

use anyhow::{Result, anyhow};

use super::{Options, output};
use crate::content::{Id, Layers, did_you_mean};
use crate::printable;

/// Each id, with the mod that added it.
pub fn list(section: &str, layers: &Layers, options: &Options) -> Result<ExitCode> {
    let row = |id| serde_json::json!({"id": id, "added_by": layers.adder_of(section, id)});
    let ids = layers.content().ids_of(section);
    options.print(&ids.iter().copied().map(row).collect::<Vec<_>>(), || {
        let cells = |id: &&str| [*id, layers.adder_of(section, id).unwrap_or_default()].map(str::to_owned);
        output::table(["Id", "Added by"], ids.iter().map(cells))
    })
}

/// As RON that a mod could hold, with each field's history in a comment.
pub fn show(section: &str, name: &str, layers: &Layers, options: &Options) -> Result<ExitCode> {
    let content = layers.content();
    let id = content.renames().latest_in(section, Id::<()>::new(name).as_str());
    let history = layers
        .history(section, id)
        .ok_or_else(|| anyhow!("`{section}` has no \"{name}\"{}", did_you_mean(name, content.ids_of(section))))?;
    options.print(&history, || {
        let mut lines = vec![format!("// Added by {}", history.added_by), format!("{id:?}: (")];
        for field in &history.fields {
            let source = if field.set_by.is_empty() { "default".to_owned() } else { field.set_by.join(", then ") };
            lines.push(format!("    {}: {}, // {source}", field.field, field.ron));
        }
        lines.push("),".to_owned());
        if let Some(picture) = content.art.get(Id::new(id)).filter(|_| section == "art") {
            lines.push(format!("// Its slots and details: {}", Vec::from_iter(picture.classes()).join(", ")));
        }
        lines.push(
            if history.referred_to_by.is_empty() { "// Nothing refers to it" } else { "// Referred to by" }.to_owned(),
        );
        lines.extend(history.referred_to_by.iter().map(|path| format!("//   {path}")));
        lines.iter().map(|line| printable::line(line)).collect::<Vec<_>>().join("\n")
    })
}
