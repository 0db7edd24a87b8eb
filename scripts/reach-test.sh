#!/usr/bin/env bash
# The real window as others meet it: through AT-SPI as a screen reader does, through a speaker, and as a strip.
# Run it under dbus-run-session. Beside what window.sh needs, it needs openbox, PulseAudio, sox and pyatspi.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/window.sh

# Debian's own Python is the one that has pyatspi.
reader() { /usr/bin/python3 scripts/screen_reader.py "$@" 2>/dev/null; }
size() { xdotool getwindowgeometry --shell "$window" | sed -n 's/^\(WIDTH\|HEIGHT\)=//p' | paste -sd x; }
has_size() { [[ $(size) == "$1" ]]; }
place() { xdotool getwindowgeometry --shell "$window" | grep '^[XY]=' | paste -sd ' '; }
is_on_top() { xprop -id "$window" _NET_WM_STATE | grep -q ABOVE; }
is_muted() { [[ $(jq .muted "$data/settings.json") == "$1" ]]; }
has_no_stream() { [[ -z $(pactl list short sink-inputs) ]]; }

# The peak of the next few seconds, in thousandths of full scale.
peak() {
    timeout "$1" parec --device=speaker.monitor --latency-msec=100 --format=s16le --rate=48000 >"$data/heard.raw" || true
    sox -t s16 -r 48000 -c 2 "$data/heard.raw" -n stat 2>&1 | awk '/Maximum amplitude/ { printf "%d", $3 * 1000 }'
}
is_heard() { (($(peak 2) > 2)); }

export XDG_RUNTIME_DIR=$data PULSE_SERVER=unix:$data/speaker LANG=C.UTF-8
openbox 2>/dev/null &
/usr/libexec/at-spi-bus-launcher --launch-immediately --a11y=1 --screen-reader=1 >/dev/null 2>&1 &
echo '{"size": [520, 620]}' >"$data/window.json"
echo '{"frame_cap": 15}' >"$data/settings.json"
# shellcheck disable=SC2119
open_game

await "a screen reader could not press Dwarf" reader press Dwarf
await "a screen reader could not press Begin" reader press Begin
await "a screen reader cannot read the hero" reader read "Dwarf Warrior"
await "a screen reader could not open the menu" reader press Menu
await "a screen reader could not open the settings" reader press Settings
await "nothing was said of having no speaker" reader read "No sound device"
await "a screen reader could not leave the menu" reader press Back

HOME=$data pulseaudio -n --exit-idle-time=-1 -L "module-null-sink sink_name=speaker norewinds=1" \
    -L "module-native-protocol-unix socket=$data/speaker auth-anonymous=1" 2>/dev/null &
await "PulseAudio did not start" test -S "$data/speaker"
# Muting and unmuting tries the speaker again.
xdotool key s
await "S did not mute the game" is_muted true
let_frames_pass 3
xdotool key s
await "S did not unmute the game" is_muted false
await "the game is silent" is_heard
(($(peak 5) < 500)) || fail "the game is too loud"
xdotool key s
await "the muted game kept the speaker" has_no_stream

xdotool key z
await "the window did not become a strip" has_size 520x196
await "the strip is not on top" is_on_top
xdotool key z
await "the strip did not become the window again" has_size 520x620

xdotool windowsize "$window" 600 500 windowmove "$window" 120 80
await "the window was not resized" has_size 600x500
let_frames_pass 5
left_at=$(place)
press Menu
await "a screen reader could not press Quit" reader press Quit
await "Quit did not close the game" has_ended
"$program" --data-dir "$data" 2>"$data/log" &
await "the window did not open again" is_open
await "the window's size was forgotten" has_size 600x500
[[ $(place) == "$left_at" ]] || fail "the window was left at $left_at, and opened at $(place)"
echo "The window can be read, heard and shrunk."
