# Sourced by a script that takes pictures of the window, which it starts again on a display of its own, with
# fresh settings. Needs a built program and Debian's xvfb, xauth, xdotool and imagemagick.
set -euo pipefail

pictures=$(dirname "$(readlink -f "$0")")
warren=$pictures/../../build/release/warren
[[ ${1:-} == --on-display ]] ||
    exec xvfb-run --auto-servernum --server-args="-screen 0 ${screen:-1280x800}x24" "$0" --on-display

home=$(mktemp -d)
trap 'kill $(jobs -p); rm -r "$home"' EXIT
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_CACHE_HOME=$home XDG_RUNTIME_DIR=$home
mkdir -p "$home/warren/warren"
printf '[window]\ntheme=2\n' >"$home/warren/warren.conf"

# Waits for a window by its title, and gives it the keyboard.
focus() {
    window=$(xdotool search --sync --onlyvisible --name "$1")
    xdotool windowfocus --sync "$window" sleep 2
}

# Waits until the program that was started last has used no processor time for two seconds.
settle() {
    local before='' now
    until now=$(cut -d' ' -f14,15 "/proc/$!/stat") && [[ $now == "$before" ]]; do
        before=$now
        sleep 2
    done
}

# Of the window that has the keyboard.
picture() {
    import -window "$window" "png24:$pictures/$1.png"
}
