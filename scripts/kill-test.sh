#!/usr/bin/env bash
# Kills `sim --save`, and then the real window, in the middle of saving, and loads the save after each kill.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/window.sh
shopt -s nullglob
RANDOM=1

# Kills this process while it writes the hero. Succeeds if that left a write unfinished.
kill_while_saving() {
  # The hidden temporary file exists only while a save is being written.
  local unfinished=() spin
  while ((${#unfinished[@]} == 0)) && kill -0 "$1" 2>/dev/null; do unfinished=("${hero%/*}"/.hero*); done
  for ((spin = RANDOM % 60; spin > 0; spin--)); do :; done
  kill -KILL "$1" 2>/dev/null || true
  wait "$1" 2>/dev/null || true
  "$program" sim --load "$hero" --hours 0 >/dev/null 2>>"$data/log" || fail "the save did not load after a kill"
  unfinished=("${hero%/*}"/.hero*)
  rm -f "${unfinished[@]}"
  ((${#unfinished[@]} > 0))
}

# Calls the function named last until this many kills have fallen in the middle of a write.
repeat_until_kills() {
  local kills=0
  for _ in $(seq $(($1 * 15))); do
    if "$2"; then kills=$((kills + 1)); fi
    if ((kills == $1)); then
      echo "$2: a good save loaded after each of $kills kills in the middle of a write." && return
    fi
  done
  fail "$2: only $kills kills fell in the middle of a write"
}

kill_the_command() {
  "$program" sim --load "$hero" --hours 0.01 --save "$hero" >/dev/null &
  kill_while_saving $!
}

# A choice is saved at once, so the keys of the styles keep the window saving.
kill_the_window() {
  # If no write has been let finish for a minute, a summary of time away would cover the game.
  "$program" sim --load "$hero" --hours 0 --save "$hero" >/dev/null
  open_game --assets assets
  await "the hero did not load after a kill" probe .game.name >/dev/null
  sees "Log" || fail "the game did not go straight on after a kill"
  xdotool key --delay 60 --repeat 200 1 2 &
  local keys=$! status=0
  kill_while_saving "$game" || status=$?
  kill "$keys" 2>/dev/null || true
  return "$status"
}

cp tests/saves/v1/late.json "$hero"
repeat_until_kills 100 kill_the_command
repeat_until_kills 3 kill_the_window
