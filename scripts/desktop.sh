# Sourced by scripts that drive the real window: a private X server, a scratch home, and gestures.
# Needs xvfb, openbox, xdotool, wmctrl, scrot and zenity. Set JEWELMAZE to the program to run.

scratch=$(mktemp -d)
export HOME=$scratch XDG_DATA_HOME=$scratch/data XDG_CONFIG_HOME=$scratch/config XDG_RUNTIME_DIR=$scratch
export LANG=C.UTF-8 LC_ALL=C.UTF-8 NO_AT_BRIDGE=1 WINIT_X11_SCALE_FACTOR=${SCALE:-1}
export DBUS_SESSION_BUS_ADDRESS=unix:path=$scratch/no-bus
unset WAYLAND_DISPLAY
editor='' window='' started=()
# In order, so that nothing loses its display while it runs.
stop_everything() {
    for process in $editor "${started[@]}"; do
        kill "$process" 2>/dev/null && wait "$process" 2>/dev/null || true
    done
    wait
    rm -rf "$scratch"
}
trap stop_everything EXIT

# eventually WHAT COMMAND...: waits for COMMAND to succeed. The limit is generous: this is no timing.
eventually() {
    local what=$1
    shift
    for _ in $(seq 600); do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    echo "FAILED: $what" >&2
    wmctrl -l >&2
    exit 1
}

start_desktop() {
    Xvfb -displayfd 3 -screen 0 "${SCREEN:-1600x1000}x24" -nolisten tcp 3>"$scratch/display" 2>/dev/null &
    started+=($!)
    eventually "the X server starts" test -s "$scratch/display"
    DISPLAY=:$(cat "$scratch/display")
    export DISPLAY
    openbox >/dev/null 2>&1 &
    started=($! "${started[@]}")
    eventually "the window manager starts" wmctrl -m
}

start_editor() {
    (cd "$scratch" && PATH=${PATH_FOR_EDITOR:-$PATH} exec "$JEWELMAZE" "$@") &
    editor=$!
    eventually "the editor opens" xdotool search --onlyvisible --name ' - jewelmaze$'
    window=$(xdotool search --onlyvisible --name ' - jewelmaze$')
    xdotool windowactivate --sync "$window"
    settle
}

settle() { sleep "${PAUSE:-1}"; }
has_title() { [[ $(xdotool getwindowname "$window") == "$1 - jewelmaze" ]]; }
has_ended() { ! kill -0 "$editor"; }
close_window() { wmctrl -i -c "$window"; settle; }
keys() { for key in "$@"; do xdotool key "$key"; settle; done; }
point() { xdotool mousemove --window "$window" "$1" "$2"; settle; }
click() { xdotool mousemove --window "$window" "$1" "$2" click "${3:-1}"; settle; }
double_click() { xdotool mousemove --window "$window" "$1" "$2" click --repeat 2 --delay 80 1; settle; }
screenshot() { scrot --overwrite --focused "$1"; }

# drag X Y X Y [BUTTON], with no pause, so that it may all fall in one frame.
drag() {
    xdotool mousemove --window "$window" "$1" "$2" mousedown "${5:-1}" \
        mousemove --window "$window" "$3" "$4" mouseup "${5:-1}"
    settle
}

# Runs a command by its name in the palette.
run_command() {
    keys ctrl+k
    xdotool type "$1"
    settle
    keys Return
}

# choose_file TITLE PATH answers the system's file dialog.
choose_file() {
    eventually "the $1 dialog opens" xdotool search --onlyvisible --class zenity
    xdotool windowactivate --sync "$(xdotool search --onlyvisible --class zenity | tail -n 1)"
    settle
    if [[ $1 == Open ]]; then keys ctrl+l; else keys ctrl+a; fi
    xdotool type "$2"
    settle
    keys Return
    xdotool windowactivate --sync "$window"
    settle
}
