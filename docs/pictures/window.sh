#!/usr/bin/env bash
# Remakes window.png and digging.gif. Needs a built program and Debian's xvfb, xauth, xdotool and imagemagick.
set -euo pipefail

pictures=$(dirname "$(readlink -f "$0")")
warren=$pictures/../../build/release/warren
if [[ ${1:-} != --on-display ]]; then
    "$warren" run dwarf-halls --size 96x56 --ticks 2400 --scale 8 --out "$pictures/digging.gif"
    exec xvfb-run --auto-servernum --server-args="-screen 0 1600x1000x24" "$0" --on-display
fi

home=$(mktemp -d)
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home
mkdir "$home/warren"
printf '[window]\ntheme=2\n' >"$home/warren/warren.conf"
"$warren" run dwarf-halls --ticks 6000 --out "$home/dwarf-halls.warren"
"$warren" "$home/dwarf-halls.warren" &
trap 'kill $!; rm -r "$home"' EXIT

# Zooms in, selects the first hound, and moves the pointer out of the way.
xdotool search --sync --onlyvisible --name Warren windowfocus --sync sleep 2
xdotool key plus plus mousemove 90 242 click 1 sleep 1 mousemove 1555 95 click 1 sleep 1
xdotool key ctrl+l mousemove 900 10 sleep 2
import -window root "png24:$pictures/window.png"
