#!/usr/bin/env bash
# Builds the static site into web/dist.
#   --quick   a much larger file, built in a fraction of the time
#   --serve   then serves it at http://localhost:8080 (needs Python 3)
set -euo pipefail
cd "$(dirname "$0")/.."

profile=web
serve=false
for argument in "$@"; do
    case $argument in
        --quick) profile=web-quick ;;
        --serve) serve=true ;;
        *) echo "usage: web/build.sh [--quick] [--serve]" >&2 && exit 2 ;;
    esac
done

if [[ ! -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]; then
    echo "Rust's wasm target is missing. Run: rustup target add wasm32-unknown-unknown" >&2
    exit 1
fi

target=${CARGO_TARGET_DIR:-target}/web
version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | grep -o '[0-9][0-9.]*')
tools=$target/wasm-bindgen-$version
if [[ ! -x $tools/bin/wasm-bindgen ]]; then
    CARGO_PROFILE_DEV_DEBUG=false cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug --root "$tools"
fi

cargo build --locked --profile "$profile" --target wasm32-unknown-unknown --target-dir "$target"
rm -rf web/dist
"$tools/bin/wasm-bindgen" --target web --no-typescript --remove-name-section --out-dir web/dist \
    "$target/wasm32-unknown-unknown/$profile/everdelve.wasm"
cp web/src/* assets/art/icon.svg web/dist/
echo "{\"bytes\": $(wc -c <web/dist/everdelve_bg.wasm)}" >web/dist/build.json
if [[ $profile == web ]]; then
    echo "web/dist is $(tar -c web/dist | gzip -9 | wc -c) bytes gzipped"
fi

if $serve; then
    python3 -m http.server --bind 127.0.0.1 --directory web/dist 8080
fi
