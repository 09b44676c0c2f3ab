#!/usr/bin/env bash
# Under an X server: starts Glassbox, does each step, kills it, and prints its unsaved work.
#
#   play.sh PROGRAM FOLDER GAME MOVES STEP...    a step is X,Y to click, or a key
#
# It waits until that work has MOVES moves. LAYOUT names the keyboard's layout. A key that is a number
# above 9 is an X key code, which says where the key is and not what it types.
set -eu
program=$1 folder=$2 game=$3 moves=$4
cd "$folder"
setxkbmap "${LAYOUT:-us}"
export XDG_CONFIG_HOME=$folder/config XDG_STATE_HOME=$folder/state
"$program" --game "$game" --seed 1 --size 1280x720 &
glassbox=$!
trap 'kill -9 $glassbox' EXIT

await() {
    for _ in {1..300}; do
        "$@" && return
        sleep 0.1
    done
    return 1
}
has_moves() { [[ $(grep -h '^moves' "$folder"/state/glassbox/unsaved/*/"$game".toml | tr -cd '"' | wc -c) -ge $((2 * $1)) ]]; } 2>/dev/null

await test -f "$folder/config/glassbox/imgui.ini" # It is written in the first frame.
window=$(xdotool search --pid $glassbox | tail -n 1)
xdotool windowfocus --sync "$window"
for step in "${@:5}"; do
    if [[ $step == *,* ]]; then
        xdotool mousemove --window "$window" "${step%,*}" "${step#*,}" sleep 0.3 mousedown 1 sleep 0.3 mouseup 1 sleep 0.3
    else
        xdotool key "$step" sleep 0.25
    fi
done
await has_moves "$moves"
cat "$folder"/state/glassbox/unsaved/*/"$game".toml
