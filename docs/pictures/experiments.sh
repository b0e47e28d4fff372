#!/usr/bin/env bash
# Remakes sweep.png and invasion.png.
source "$(dirname "$0")/display.sh"

"$warren" wolf-sheep &
focus Warren
xdotool key alt+x s
focus Sweep
xdotool key alt+s ctrl+a 4 alt+v Down Down Down Down Return type 5..10
xdotool key Return sleep 1 key Down Down space alt+r
settle
picture sweep
kill $!
wait $! || true

# The open scenario and labyrinth, each also without its predators.
"$warren" ant-nest &
focus Warren
xdotool key alt+x i
focus 'Invasion Trial'
xdotool key alt+s ctrl+a 1 0 alt+w p alt+o l space alt+r
settle
picture invasion
