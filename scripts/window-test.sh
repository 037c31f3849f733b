#!/usr/bin/env bash
# Uses the editor in a real window: painting, the system's file dialog, a crash, and closing.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --quiet
JEWELMAZE=$(realpath "${CARGO_TARGET_DIR:-target}/debug/jewelmaze")
source scripts/desktop.sh
start_desktop

# A settings file means that this is no first start, whose note would move the maze.
mkdir -p "$XDG_DATA_HOME/jewelmaze"
echo '{}' >"$XDG_DATA_HOME/jewelmaze/settings.json"
file="$scratch/my maze.ron"
solves_as() { "$JEWELMAZE" solve "$1" | grep -qF "$2"; }
has_lost_work() { grep -qs rows "$XDG_DATA_HOME"/jewelmaze/recovery/*.ron; }
has_no_lost_work() { ! has_lost_work; }

echo "A wall painted across a new maze is saved through the system's dialog."
start_editor
keys ctrl+n
drag 574 200 574 700
eventually "the stroke modifies the maze" has_title 'Untitled*'
keys ctrl+s
choose_file Save "$scratch/my maze"
eventually "the file is saved" has_title 'my maze.ron'
[[ $(grep -cE '^ *"\*[.@]{6}\*[.<]{6}\*",$' "$file") == 9 ]]
solves_as "$file" Impossible

echo "Work comes back after kill -9, with its path."
click 574 450 3
keys j
click 480 350
eventually "the edit reaches the recovery file" grep -rq "'A'" "$XDG_DATA_HOME/jewelmaze/recovery"
kill -9 "$editor"
wait "$editor" 2>/dev/null || true
start_editor
keys Return
eventually "the work is restored" has_title 'my maze.ron*'
solves_as "$file" Impossible

echo "Closing asks first: Esc stays, and Enter saves."
close_window
keys Escape
has_title 'my maze.ron*'
close_window
keys Return
eventually "the editor ends" has_ended
solves_as "$file" 'The best score is 5.'
has_no_lost_work

echo "The last good copy of a damaged file is asked about, and outlives SIGTERM."
start_editor "$file"
echo junk >"$file"
close_window
keys Escape
has_title 'my maze.ron*'
kill -TERM "$editor"
eventually "the editor ends" has_ended
start_editor
keys Return
eventually "the work is restored" has_title 'my maze.ron*'
rm "$file"
keys ctrl+s
eventually "the file is whole again" solves_as "$file" 'The best score is 5.'
close_window
eventually "the editor ends" has_ended

echo "Every double-click on a jewel opens its value, not only the first."
start_editor "$file"
for value in 25 7; do
    double_click 480 350
    xdotool type "$value"
    keys Return ctrl+s
    eventually "the jewel is worth $value" solves_as "$file" "The best score is $value."
done
close_window
eventually "the editor ends" has_ended

echo "A path typed in the editor's own dialog closes the system's."
has_zenity() { xdotool search --onlyvisible --class zenity; }
has_no_zenity() { ! has_zenity; }
start_editor "$file"
for copy in first second; do
    keys ctrl+shift+s
    eventually "the system's dialog opens" has_zenity
    settle
    xdotool windowactivate --sync "$window"
    keys ctrl+a
    xdotool type "$scratch/$copy.ron"
    keys Return
    eventually "the copy is saved" has_title "$copy.ron"
    eventually "the system's dialog closes" has_no_zenity
done

echo "A maximised window comes back maximised."
width() { xdotool getwindowgeometry --shell "$window" | grep -x "WIDTH=$1"; }
wmctrl -i -r "$window" -b add,maximized_vert,maximized_horz
eventually "the window is maximised" width 1600
settle
close_window
eventually "the editor ends" has_ended
start_editor "$file"
eventually "the window is maximised again" width 1600
wmctrl -i -r "$window" -b remove,maximized_vert,maximized_horz
eventually "the window gets its old size back" width 1280
close_window
eventually "the editor ends" has_ended

echo "When the system's dialog starts and fails, a typed path takes over."
mkdir "$scratch/broken"
ln -s /bin/false "$scratch/broken/zenity"
PATH_FOR_EDITOR=$scratch/broken start_editor "$file"
keys ctrl+e Return
settle
keys ctrl+a
xdotool type "$scratch/judge.in"
keys Return
eventually "the export is written" solves_as "$scratch/judge.in" 'The best score is 7.'
close_window
eventually "an editor with nothing unsaved just ends" has_ended
echo "The window tests passed."
