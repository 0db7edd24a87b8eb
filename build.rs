fn main() {
    // The base game is embedded, and a new file in it must be noticed too.
    println!("cargo::rerun-if-changed=assets");
    // Unless they are exported, the linker runs Bevy's constructors again on every call from the page.
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bins=--export=__wasm_call_ctors");
    }
}
