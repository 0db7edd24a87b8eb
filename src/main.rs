fn main() -> std::process::ExitCode {
    everdelve::run()
}
