#!/usr/bin/env bash
# Uses the editor under Weston: the desktop's theme, painting, and saving through the portal.
# Weston runs inside the private X server, so xdotool drives it. JEWELMAZE names the program.
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/desktop.sh
start_desktop

# Not with --use-pixman: in Weston 10 that renderer can crash when the title bar's buffers grow.
weston --backend=x11-backend.so --socket=weston --no-config \
    --width=1500 --height=950 >/dev/null 2>&1 &
started=($! "${started[@]}")
eventually "Weston starts" xdotool search --onlyvisible --class weston
window=$(xdotool search --onlyvisible --class weston)
xdotool windowactivate --sync "$window"
eventually "Weston listens" test -S "$XDG_RUNTIME_DIR/weston"

# With a file in its way, the document portal mounts nothing in the scratch folder.
touch "$XDG_RUNTIME_DIR/doc"
on_wayland=(env -u DISPLAY WAYLAND_DISPLAY=weston XDG_CURRENT_DESKTOP=GNOME GSETTINGS_BACKEND=keyfile)
"${on_wayland[@]}" dbus-daemon --session --nofork --address="$DBUS_SESSION_BUS_ADDRESS" >/dev/null 2>&1 &
started=($! "${started[@]}")
eventually "the session bus starts" test -S "${DBUS_SESSION_BUS_ADDRESS#*=}"

choose_scheme() { "${on_wayland[@]}" gsettings set org.gnome.desktop.interface color-scheme "$1"; }
# Of the whole screen, from 0 to 100.
brightness_is() {
    scrot --overwrite --focused "$scratch/screen.png"
    (($(convert "$scratch/screen.png" -format '%[fx:round(100*mean)]' info:) $1))
}
has_asked() { grep -qF "$1" "$scratch/requests"; }

echo "System follows the desktop's theme, at the start and when it changes."
mkdir -p "$XDG_DATA_HOME/jewelmaze"
echo '{"window": {"size": [1280, 800], "maximized": true}}' >"$XDG_DATA_HOME/jewelmaze/settings.json"
choose_scheme default
(cd "$scratch" && exec "${on_wayland[@]}" WAYLAND_DEBUG=client "$JEWELMAZE" 2>requests) &
editor=$!
eventually "the editor is light" brightness_is '> 70'
choose_scheme prefer-dark
eventually "the editor turns dark" brightness_is '< 30'

echo "A wall painted across a new maze is saved through the portal."
keys ctrl+n
# Weston learns where the pointer is only as it comes in, and may have opened beneath it.
xdotool mousemove 1599 999
settle
point 684 250
drag 684 250 684 850
eventually "the stroke modifies the maze" has_asked 'set_title("Untitled* - jewelmaze")'
keys ctrl+s
eventually "the portal's dialog opens" brightness_is '> 30'
settle
keys ctrl+a
xdotool type "$scratch/my maze"
settle
keys Return
eventually "the file is saved" has_asked 'set_title("my maze.ron - jewelmaze")'
"$JEWELMAZE" solve "$scratch/my maze.ron" | grep -qF Impossible
echo "The Wayland tests passed."
