#!/usr/bin/env bash
# Remakes homestead.png.
source "$(dirname "$0")/display.sh"

"$warren" play homestead --moves "$pictures/../../resources/scenarios/homestead.moves" --out "$home/homestead.warren"
"$warren" "$home/homestead.warren" &
focus Warren
xdotool key minus sleep 1 mousemove 750 250 mousedown 1 mousemove 700 300 mousemove 560 385 sleep 1 mouseup 1
xdotool mousemove 900 10
settle
picture homestead
