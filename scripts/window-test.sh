#!/usr/bin/env bash
# Plays the real window: a new hero, a kill, a second copy, a hot reload, and the hero found again.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/window.sh

saved() { "$program" sim --load "$hero" --hours 0 --json 2>/dev/null | sed -n "s/^  \"$1\": \([0-9]*\),*/\1/p"; }
has_killed() { [[ -f $hero ]] && (($(saved kills) > 0)); }
has_begun() { xdotool mousemove --window "$window" 760 600 click 1 && sleep 1 && [[ -f $hero ]]; }

"$program" mod new "$data/mine" >/dev/null
open_game --mod "$data/mine"
await "Begin made no hero" has_begun
await "no kill was saved" has_killed

"$program" --data-dir "$data" 2>"$data/second" &
await "a second copy did not say so" grep -q "already open" "$data/second"
kill $! && { wait $! || true; }

echo "(mobz: {})" >"$data/mine/typo.ron"
await "a changed file was not reloaded" grep -q "typo.ron:1:" "$data/log"
rm "$data/mine/typo.ron"

close_game
played=$(saved game_ms)
open_game --mod "$data/mine"
close_game
(($(saved game_ms) > played)) || fail "the hero was not found again"
echo "The window works."
