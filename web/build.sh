#!/usr/bin/env bash
# Builds the static site into web/dist. Needs Node.js 20 or later beside Rust.
#   --quick   a much larger file, built in a fraction of the time
#   --serve   then serves it at http://localhost:8080 (needs Python 3)
set -euo pipefail
cd "$(dirname "$0")/.."

most_bytes=7500000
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

if ! command -v npm >/dev/null; then
    echo "Node.js is missing. The site is put together with it." >&2
    exit 1
fi
npm ls --prefix web >/dev/null 2>&1 || npm ci --prefix web --no-audit --no-fund

target=${CARGO_TARGET_DIR:-target}/web
version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | grep -o '[0-9][0-9.]*')
tools=$target/wasm-bindgen-$version
if [[ ! -x $tools/bin/wasm-bindgen ]]; then
    CARGO_PROFILE_DEV_DEBUG=false cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --debug --root "$tools"
fi

cargo build --locked --profile "$profile" --target wasm32-unknown-unknown --target-dir "$target"
bind() {
    "$tools/bin/wasm-bindgen" --target web --no-typescript --out-dir "$target/bindgen" "$@" \
        "$target/wasm32-unknown-unknown/$profile/everdelve.wasm"
}
if [[ $profile == web ]]; then
    bind
    node web/tools/shrink.js "$target/bindgen/everdelve_bg.wasm"
else
    bind --remove-name-section
fi
node web/tools/assemble.js "$target/bindgen" web/dist

if [[ $profile == web ]]; then
    # A host compresses each file by itself.
    gzipped() { find web/dist -type f "$@" -exec gzip -9nc {} + | wc -c; }
    bytes=$(($(gzipped ! -name '*.po')))
    echo "The first load is $bytes bytes gzipped, and the languages that follow it $(gzipped -name '*.po')"
    if ((bytes > most_bytes)); then
        echo "That is over the limit of $most_bytes." >&2
        exit 1
    fi
fi

if $serve; then
    python3 -m http.server --bind 127.0.0.1 --directory web/dist 8080
fi
