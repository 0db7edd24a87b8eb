#!/usr/bin/env bash
# Measures the share of one core that the window takes while it is left alone. It needs what window.sh does, and openbox.
# "Own work" is each frame's systems from first to last, by the probe: the fights, the interface and its layout.
# "Main thread" is from the kernel, and adds Bevy's renderer, the driver and the probe's own JSON.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/window.sh

seconds=${1:-30}
ticks() { awk '{ print $14 + $15 }' "/proc/$game/task/$game/stat"; }

measure() {
    sleep 3
    local work frames used
    work=$(probe .work_ms) frames=$(probe .frames) used=$(ticks)
    sleep "$seconds"
    awk -v name="$1" -v s="$seconds" -v work=$(($(probe .work_ms) - work)) -v frames=$(($(probe .frames) - frames)) \
        -v used=$(($(ticks) - used)) -v hz="$(getconf CLK_TCK)" \
        'BEGIN { printf "%s: %.1f frames a second, own work %.2f%%, main thread %.2f%%\n", name, frames / s, work / s / 10, used / hz / s * 100 }'
}

openbox 2>/dev/null &
jq '.saved_at_ms = 0' tests/saves/v1/late.json >"$hero"
# shellcheck disable=SC2119
open_game
await "the game did not start" sees Menu
display -size 60x60 -geometry +1200+650 -title Elsewhere xc:grey &
elsewhere=$(xdotool search --sync --onlyvisible --name Elsewhere)
xdotool windowactivate --sync "$elsewhere"
measure "Without the focus"
xdotool windowactivate --sync "$window" key z
await "the window did not become a strip" sees "Back to the whole game"
xdotool windowactivate --sync "$elsewhere"
measure "As a strip"
