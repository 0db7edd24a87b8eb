#!/usr/bin/env bash
# Prints the time, peak memory and save size of 30 and of 300 days of casual play. Needs GNU time.
set -euo pipefail
cd "$(dirname "$0")/.."
program=${EVERDELVE:-target/release/everdelve}
save=$(mktemp)
trap 'rm -f "$save"' EXIT

for days in 30 300; do
    command time -f "$days days: %U s, %M kB at the peak" \
        "$program" sim --seed 1 --hours $((days * 24)) --policy casual --save "$save" >/dev/null
    echo "$days days: a save of $(wc -c <"$save") bytes"
done
