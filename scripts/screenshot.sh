#!/usr/bin/env bash
# Retakes docs/screenshot.png from the real window. Needs Xvfb, xdotool and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ ${1:-} != --on-display ]]; then
    cargo build
    exec xvfb-run -a -s "-screen 0 1280x720x24" "$0" --on-display
fi
source scripts/window.sh

"$program" sim --load tests/saves/v1/middle.json --hours 0 --save "$hero" >/dev/null
open_game --assets assets
# The pointer starts over the boss, whose tooltip would cover the map.
xdotool mousemove 760 20
# Opening each panel clears its "new" mark; the map is left open.
xdotool key --delay 300 h a g r n e f d x o l p c y b v t m
sleep 6
import -window "$window" docs/screenshot.png
