#!/usr/bin/env bash
# Remakes first-digger.png. Needs a built program and Debian's xvfb, xauth, xdotool and imagemagick.
set -euo pipefail

pictures=$(dirname "$(readlink -f "$0")")
warren=$pictures/../../build/release/warren
if [[ ${1:-} != --on-display ]]; then
    exec xvfb-run --auto-servernum --server-args="-screen 0 1280x720x24" "$0" --on-display
fi

home=$(mktemp -d)
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home
mkdir "$home/warren"
printf '[window]\ntheme=2\n' >"$home/warren/warren.conf"
# The species is the one that the page prints.
sed -n '/^```yaml/,/^```$/{/```/!p}' "$pictures/../first-digger.md" >"$home/critter.yaml"
printf 'species: [critter]\nstart: [{release: critter, count: 16, at: centre}]\n' >"$home/solid-rock.yaml"
"$warren" run "$home/solid-rock.yaml" --ticks 800 --out "$home/solid-rock.warren"
"$warren" "$home/solid-rock.warren" &
trap 'kill $!; rm -r "$home"' EXIT

# Opens the first rule in the editor, and brings the preview to the front.
xdotool search --sync --onlyvisible --name Warren windowfocus --sync sleep 2
xdotool key F3 sleep 1 mousemove 1100 185 click --repeat 2 1 sleep 1
xdotool mousemove 14 545 click 1 mousemove 900 10 sleep 4
import -window root "png24:$pictures/first-digger.png"
