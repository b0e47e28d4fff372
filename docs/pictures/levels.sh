#!/usr/bin/env bash
# Remakes level-analysis.png and seed-browser.png. Needs what window.sh needs.
set -euo pipefail

pictures=$(dirname "$(readlink -f "$0")")
warren=$pictures/../../build/release/warren
[[ ${1:-} == --on-display ]] ||
    exec xvfb-run --auto-servernum --server-args="-screen 0 1280x800x24" "$0" --on-display

home=$(mktemp -d)
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home
mkdir -p "$home/warren/warren"
printf '[window]\ntheme=2\n' >"$home/warren/warren.conf"
"$warren" levels dwarves --seeds 3,7 --out "$home" --list "$home/warren/warren/picked.levels"
"$warren" run dwarves --seed 7 --out "$home/dwarves.warren"
"$warren" "$home/dwarves.warren" &
trap 'kill $!; rm -r "$home"' EXIT

xdotool search --sync --onlyvisible --name Warren windowfocus --sync sleep 3 key ctrl+shift+a sleep 3
import -window root "png24:$pictures/level-analysis.png"

xdotool key ctrl+f
browser=$(xdotool search --sync --onlyvisible --name 'Find Levels')
xdotool windowfocus --sync "$browser" sleep 1 key alt+s ctrl+a 1 6 alt+d alt+w
xdotool type 'one region, at least 30 loops, exit at least 205 steps away'
sleep 30
import -window "$browser" "png24:$pictures/seed-browser.png"
