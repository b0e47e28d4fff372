#!/usr/bin/env bash
# Remakes the pictures of docs/library.md. Takes the program to run, or uses the release build.
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
warren=${1:-$here/../../build/release/warren}

picture() {
    local name=$1
    shift
    "$warren" run "$@" --out "$here/library-$name.png" >/dev/null
}

for scenario in dwarves ants maze; do
    picture $scenario $scenario --scale 2
done
for scenario in caves catacombs river-caves mines; do
    picture $scenario $scenario --scale 3
done
for scenario in dwarf-halls ant-nest labyrinth; do
    picture $scenario $scenario --scale 8 --area 46,34,36,28
done
picture three-realms three-realms --scale 2 --legend
picture living-early living-level --scale 3 --ticks 5000
picture living-late living-level --scale 3
picture contested contested --scale 3
picture contested-no-hound contested --scale 3 --without hound
picture wall-dwellers wall-dwellers --scale 8 --area 44,28,104,40 --legend
picture fire-grassland fire-grassland --scale 3 --legend --ticks 3219
picture wolf-sheep wolf-sheep --scale 3 --legend
picture one-ancestor one-ancestor --scale 2 --chart-of forager.gut --chart "$here/library-one-ancestor-gut.png"
picture evolving-diggers evolving-diggers --scale 3
picture evolving-diggers-spared evolving-diggers --scale 3 --without swooper
picture ant-trails ant-trails --scale 4 --ticks 400
