#!/usr/bin/env bash
# Makes what a release holds, in dist/. With no argument, both of:
#   desktop   an archive of the program for this system (on Windows it needs 7z)
#   site      a zip of the site
set -euo pipefail
cd "$(dirname "$0")/.."

version=$(sed -n 's/^version = "\(.*\)".*/\1/p' Cargo.toml)

desktop() {
    local name program=${CARGO_TARGET_DIR:-target}/release/everdelve
    name=everdelve-$version-$(rustc --print host-tuple)
    [[ $name != *-windows-* ]] || program+=.exe
    cargo build --locked --release
    rm -rf "dist/$name" "dist/$name".{zip,tar.gz}
    mkdir -p "dist/$name"
    cp -r "$program" assets docs examples README.md "dist/$name/"
    if [[ $program == *.exe ]]; then
        (cd dist && 7z a -tzip -mx=9 -bso0 "$name.zip" "$name")
    else
        tar -czf "dist/$name.tar.gz" -C dist "$name"
    fi
    rm -r "dist/${name:?}"
}

site() {
    local archive=$PWD/dist/everdelve-$version-web.zip
    web/build.sh
    mkdir -p dist
    # zip would add to an old archive.
    rm -f "$archive"
    (cd web/dist && zip -qr9 "$archive" .)
}

case $* in
    desktop) desktop ;;
    site) site ;;
    "")
        rm -rf dist
        desktop
        site
        ;;
    *) echo "usage: scripts/package.sh [desktop | site]" >&2 && exit 2 ;;
esac
ls -l dist
