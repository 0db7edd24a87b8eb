// A player on Windows sees no console. `launch` finds the one that a command was typed in.
#![cfg_attr(all(windows, feature = "gui"), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    everdelve::run()
}
