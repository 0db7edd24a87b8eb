#!/usr/bin/env bash
# Plays the real window: typing, a second copy, a hot reload, file dialogs, the clipboard, and how often it draws.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/window.sh

saved() { "$program" sim --load "$hero" --hours 0 --json 2>/dev/null | jq ".$1"; }
has_killed() { [[ -f $hero ]] && (($(saved kills) > 0)); }
is_called() { [[ $(probe .game.name) == "$1" ]]; }

# Fails if the window draws more than this many frames a second, or none.
draws_at_most() {
  sleep 2
  local first began frames ms
  first=$(probe .frames) began=$(date +%s%3N)
  sleep 4
  frames=$(($(probe .frames) - first)) ms=$(($(date +%s%3N) - began))
  echo "$2: $frames frames in $ms ms"
  ((frames > 0 && (frames - 2) * 1000 <= $1 * ms)) || fail "$2, the window should draw at most $1 a second"
}

# With no session bus, the dialogs come from zenity. This one answers with the path in a file, or else fails.
mkdir "$data/bin"
printf '#!/bin/sh\ncat "%s/answer"\n' "$data" >"$data/bin/zenity"
chmod +x "$data/bin/zenity"
export PATH=$data/bin:$PATH DBUS_SESSION_BUS_ADDRESS=unix:path=$data/no-bus LANG=C.UTF-8
# Focus and minimising need a window manager.
openbox 2>/dev/null &
setxkbmap us -variant intl

"$program" mod new "$data/mine" >/dev/null
open_game --mod "$data/mine"
press Name
xdotool key --delay 100 Z o dead_diaeresis e Return
await "a dead key and Enter did not make Zoë" is_called Zoë
await "no kill was saved" has_killed

EVERDELVE_PROBE=$data/other.json "$program" --data-dir "$data" 2>"$data/second" &
await "a second copy did not say so" grep -q "already open" "$data/second"
kill $! && { wait $! || true; }
xdotool windowactivate --sync "$window"

echo "(mobz: {})" >"$data/mine/typo.ron"
await "a changed file was not reloaded" grep -q "typo.ron:1:" "$data/log"
rm "$data/mine/typo.ron"

press Menu
press "Export file"
press "Save it there"
await "with no dialog, the hero was not exported" test -s "$data/exports/1-everdelve-zoë.txt"
press "Import a file"
await "with no dialog, nothing was said" sees "drop the file on this window"
echo "$data/chosen.txt" >"$data/answer"
press "Export file"
await "the hero was not exported to the chosen file" test -s "$data/chosen.txt"
press "Import a file"
await "the chosen file was not imported" sees "Put in slot 2"
press Close

press "Copy as text"
await "the hero was not copied" sees "on the clipboard"
press "Exported hero"
xdotool key --delay 0 ctrl+v Return
await "a quick Ctrl+V did not paste" sees "Put in slot 2"
press Close

press Settings
press "15 a second"
press Back
# So small that even a slow machine would draw more often than the cap.
xdotool windowsize "$window" 300 300
draws_at_most 15 "With a cap of 15"
display -size 60x60 -geometry +900+500 -title Elsewhere xc:grey &
xdotool search --sync --onlyvisible --name Elsewhere windowactivate --sync
draws_at_most 1 "Without the focus"
kill $! && { wait $! || true; }
xdotool windowactivate --sync "$window" windowminimize --sync "$window"
draws_at_most 1 "Minimised"

close_game
played=$(saved game_ms)
open_game --mod "$data/mine"
close_game
(($(saved game_ms) > played)) || fail "the hero was not found again"
echo "The window works."
