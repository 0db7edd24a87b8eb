fn main() {
    // The base game is embedded, and a new file in it must be noticed too.
    println!("cargo::rerun-if-changed=assets");
}
