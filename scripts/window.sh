# shellcheck shell=bash
# Sourced by the scripts that drive the real window. They need an X display, xdotool, jq and ImageMagick.

program=${EVERDELVE:-target/debug/everdelve}
data=$(mktemp -d)
hero=$data/saves/slot-1/hero.json
mkdir -p "${hero%/*}"
export EVERDELVE_PROBE=$data/probe.json
trap 'jobs -p | xargs -r kill 2>/dev/null || true; wait; rm -rf "$data"' EXIT

fail() {
    echo "FAILED: $1" >&2
    cat "$data/log" >&2
    exit 1
}

# Waits up to 90 seconds for the command after the description to succeed.
await() {
    local deadline=$((SECONDS + 90))
    while ((SECONDS < deadline)); do
        "${@:2}" && return
        sleep 0.2
    done
    fail "$1"
}

is_open() { window=$(xdotool search --onlyvisible --name '^Everdelve$'); }

# The loading screen is one dark colour, and the game is not.
is_drawn() { (($(import -window "$window" -format '%[fx:int(mean*100)]' info:) > 15)); }

# Asks jq about what the game published in its last frame.
probe() { jq -er "$@" "$EVERDELVE_PROBE" 2>/dev/null; }

# shellcheck disable=SC2016 # The variable is jq's.
place_of() { probe --arg text "$1" '[.controls[] | select(.label | contains($text))] | sort_by(.label != $text, .is_text) | .[0] // empty | "\(.x | floor) \(.y | floor)"'; }

sees() { place_of "$1" >/dev/null; }

is_past_frame() { (($(probe .frames) >= $1)); }

let_frames_pass() { await "the window stopped drawing" is_past_frame $(($(probe .frames) + $1)); }

# Clicks the control with this label, or else the first whose label holds it.
press() {
  local x y
  await "there is no \"$1\"" sees "$1"
  # A dialog takes a few frames to find its size, and no press in its first half second.
  let_frames_pass 4 && sleep 0.5
  read -r x y < <(place_of "$1")
  xdotool mousemove --window "$window" "$x" "$y" click 1
  let_frames_pass 3
}

open_game() {
  rm -f "$EVERDELVE_PROBE"
    # A script's background jobs ignore Ctrl-C, which is how close_game asks the game to end.
    env --default-signal=INT "$program" --data-dir "$data" "$@" 2>"$data/log" &
    game=$!
    await "the window did not open" is_open
    xdotool windowmove "$window" 0 0 windowfocus "$window"
    await "the window drew nothing" is_drawn
}

has_ended() { ! kill -0 "$game" 2>/dev/null; }

close_game() {
    kill -INT "$game"
    await "the game did not close" has_ended
    # 130 is how a program says that Ctrl-C ended it.
    wait "$game" || (($? == 130)) || fail "the game did not close cleanly"
}
