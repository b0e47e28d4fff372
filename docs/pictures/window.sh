#!/usr/bin/env bash
# Remakes window.png and digging.gif.
screen=1600x1000
source "$(dirname "$0")/display.sh"

"$warren" run dwarf-halls --size 96x56 --ticks 1200 --scale 8 --gif-frames 120 --gif-rate 12 --out "$pictures/digging.gif"
"$warren" run dwarf-halls --ticks 6000 --out "$home/dwarf-halls.warren"
"$warren" "$home/dwarf-halls.warren" &
focus Warren

# Selects a hound in the list, finds one, goes to it, and pans to fill the view.
xdotool mousemove 90 249 click 1 sleep 1 mousemove 1555 103 click 1 sleep 1
xdotool key ctrl+l sleep 1 key Right Right Right Down Down Down Down mousemove 900 10 sleep 2
picture window
