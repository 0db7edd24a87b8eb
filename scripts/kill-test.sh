#!/usr/bin/env bash
# Kills the program at 200 random moments while it saves, and loads the save after each.
# `sim --save` and the window write through one function.
set -euo pipefail
cd "$(dirname "$0")/.."
program=${EVERDELVE:-target/debug/everdelve}
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp tests/saves/v1/late.json "$folder/hero.json"
shopt -s nullglob
RANDOM=1

kills=0
for _ in $(seq 3000); do
    "$program" sim --load "$folder/hero.json" --hours 0.01 --save "$folder/hero.json" >/dev/null &
    # The hidden temporary file exists only while a save is being written.
    unfinished=()
    while ((${#unfinished[@]} == 0)) && kill -0 $! 2>/dev/null; do unfinished=("$folder"/.hero*); done
    for ((spin = RANDOM % 60; spin > 0; spin--)); do :; done
    kill -KILL $! 2>/dev/null || true
    status=0
    wait $! 2>/dev/null || status=$?
    # Each run begins by loading what the last one left.
    if ((status != 0 && status != 137)); then
        echo "FAILED: the save did not load after $kills kills" >&2 && exit 1
    fi
    unfinished=("$folder"/.hero*)
    kills=$((kills + ${#unfinished[@]}))
    rm -f "${unfinished[@]}"
    if ((kills == 200)); then
        "$program" sim --load "$folder/hero.json" --hours 0 >/dev/null
        echo "A good save loaded after each of $kills kills in the middle of a write." && exit
    fi
done
echo "FAILED: only $kills kills fell in the middle of a write" >&2 && exit 1
