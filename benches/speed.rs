fn main() -> std::io::Result<()> {
    everdelve::benchmark(tempfile::tempdir()?.path());
    Ok(())
}
