#!/usr/bin/env bash
# Remakes level-analysis.png and seed-browser.png.
source "$(dirname "$0")/display.sh"

"$warren" levels dwarves --seeds 3,7 --out "$home" --list "$home/warren/warren/picked.levels"
"$warren" run dwarves --seed 7 --out "$home/dwarves.warren"
"$warren" "$home/dwarves.warren" &
focus Warren
xdotool key ctrl+shift+a
settle
picture level-analysis

xdotool key ctrl+f
focus 'Find Levels'
xdotool key alt+s ctrl+a 1 6 alt+d alt+w type 'one region, at least 30 loops, exit at least 205 steps away'
settle
picture seed-browser
