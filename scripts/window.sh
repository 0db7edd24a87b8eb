# shellcheck shell=bash
# Sourced by the scripts that drive the real window. They need an X display, xdotool and ImageMagick.

program=${EVERDELVE:-target/debug/everdelve}
data=$(mktemp -d)
hero=$data/saves/slot-1/hero.json
mkdir -p "${hero%/*}"
trap 'kill "${game:-}" 2>/dev/null || true; wait; rm -rf "$data"' EXIT

fail() {
    echo "FAILED: $1" >&2
    cat "$data/log" >&2
    exit 1
}

# Waits up to a minute for the command after the description to succeed.
await() {
    for _ in $(seq 300); do
        "${@:2}" && return
        sleep 0.2
    done
    fail "$1"
}

is_open() { window=$(xdotool search --onlyvisible --name '^Everdelve$'); }

# The loading screen is one dark colour, and the game is not.
is_drawn() { (($(import -window "$window" -format '%[fx:int(mean*100)]' info:) > 15)); }

open_game() {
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
