#!/usr/bin/env bash
# Remakes homestead.png.
source "$(dirname "$0")/display.sh"

"$warren" play homestead --moves "$pictures/../../resources/scenarios/homestead.moves" --out "$home/homestead.warren"
"$warren" "$home/homestead.warren" &
focus Warren
xdotool mousemove 420 300 click 1 sleep 1 mousemove 900 10
settle
picture homestead
