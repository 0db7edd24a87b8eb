#!/usr/bin/env bash
# Prints the time, peak memory and save size of 30 and of 300 days of casual play. Needs Linux and GNU time.
set -euo pipefail
cd "$(dirname "$0")/.."
program=${EVERDELVE:-target/release/everdelve}
saves=$(mktemp -d)
trap 'rm -r "$saves"' EXIT

# Plays $1 days, $2 times over, on the first core.
play() {
    seq "$2" | command time -f "$2 x $1 days: %U s, %M kB at the peak" taskset 1 xargs -I{} \
        "$program" sim --seed 1 --hours $(($1 * 24)) --policy casual --save "$saves/$1" >/dev/null
    echo "$1 days: a save of $(wc -c <"$saves/$1") bytes"
}

# The two share the core, so that a slow spell of the machine falls on both.
play 30 10 &
play 300 1
wait $!
