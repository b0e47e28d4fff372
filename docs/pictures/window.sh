#!/usr/bin/env bash
# Remakes window.png and digging.gif. Needs a built program and Debian's xvfb, xauth, xdotool and imagemagick.
set -euo pipefail

pictures=$(dirname "$(readlink -f "$0")")
warren=$pictures/../../build/release/warren
if [[ ${1:-} != --on-display ]]; then
    "$warren" run dwarf-halls --size 96x56 --ticks 1200 --scale 8 --gif-frames 120 --gif-rate 12 --out "$pictures/digging.gif"
    exec xvfb-run --auto-servernum --server-args="-screen 0 1600x1000x24" "$0" --on-display
fi

home=$(mktemp -d)
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home
mkdir "$home/warren"
printf '[window]\ntheme=2\n' >"$home/warren/warren.conf"
"$warren" run dwarf-halls --ticks 6000 --out "$home/dwarf-halls.warren"
"$warren" "$home/dwarf-halls.warren" &
trap 'kill $!; rm -r "$home"' EXIT

# Selects a hound in the list, finds one, goes to it, and pans to fill the view.
xdotool search --sync --onlyvisible --name Warren windowfocus --sync sleep 2
xdotool mousemove 90 249 click 1 sleep 1 mousemove 1555 103 click 1 sleep 1
xdotool key ctrl+l sleep 1 key Right Right Right Down Down Down Down mousemove 900 10 sleep 2
import -window root "png24:$pictures/window.png"
