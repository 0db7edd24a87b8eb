#!/usr/bin/env bash
# Compiles the game for Windows and macOS, without linking or running it. It needs Rust's standard library for each:
#   rustup target add x86_64-pc-windows-msvc aarch64-apple-darwin
set -euo pipefail
cd "$(dirname "$0")/.."

# Has blake3's build script leave out its C and assembly, which would need each system's own compiler.
export CARGO_FEATURE_PURE=1 CARGO_FEATURE_NO_NEON=1
cargo clippy --locked --target x86_64-pc-windows-msvc --target aarch64-apple-darwin "$@" -- -D warnings
echo "It compiles for Windows and macOS."
