//! Makes what the program embeds but the repository does not hold.

#[cfg(feature = "gui")]
mod fonts;
mod texts;

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // The base game is embedded, and a new file in it must be noticed too.
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=languages");
    println!("cargo::rerun-if-changed=src");
    // Unless they are exported, the linker runs Bevy's constructors again on every call from the page.
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        println!("cargo::rustc-link-arg-bins=--export=__wasm_call_ctors");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("interface_texts.rs"), texts::interface_texts()?)?;
    #[cfg(feature = "gui")]
    for (name, font) in fonts::all()? {
        fs::write(out.join(name), font)?;
    }
    Ok(())
}
