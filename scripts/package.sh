#!/usr/bin/env bash
# Makes a desktop archive for this machine, and a zip of the site, in dist/.
set -euo pipefail
cd "$(dirname "$0")/.."

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
name=everdelve-$version-$(rustc --print host-tuple)
cargo build --locked --release
web/build.sh

rm -rf dist
mkdir -p "dist/$name"
cp -r "${CARGO_TARGET_DIR:-target}/release/everdelve" assets docs examples README.md "dist/$name/"
tar -czf "dist/$name.tar.gz" -C dist "$name"
rm -r "dist/${name:?}"
(cd web/dist && zip -qr9 "../../dist/everdelve-$version-web.zip" .)
ls -l dist
