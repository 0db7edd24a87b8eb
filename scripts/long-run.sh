#!/usr/bin/env bash
# Plays ten years, one at a time, and prints each one's time, peak memory and size of save. Needs GNU time.
# The arguments are those of the first year's `sim`, by default a new hero. POLICY plays every year.
set -euo pipefail
cd "$(dirname "$0")/.."
program=${EVERDELVE:-target/release/everdelve}
save=$(mktemp)
trap 'rm "$save"' EXIT

(($# > 0)) || set -- --seed 1
for year in $(seq 10); do
    command time -f "Year $year: %U s, %M kB at the peak" \
        "$program" sim "$@" --hours $((365 * 24)) --policy "${POLICY:-casual}" --save "$save" --json
    echo "Year $year: a save of $(wc -c <"$save") bytes"
    set -- --load "$save"
done
