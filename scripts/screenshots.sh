#!/usr/bin/env bash
# Remakes the pictures in docs/images by following the how-tos in the real window.
# Needs what desktop.sh does, and g++, chromium, x11-utils, poppler-utils, imagemagick and gifsicle.
# Usage: scripts/screenshots.sh [what_if|drawing|pack|tests|failure]...
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ -z ${JEWELMAZE:-} ]]; then
    cargo build --quiet
    JEWELMAZE=$(realpath "${CARGO_TARGET_DIR:-target}/debug/jewelmaze")
fi
source scripts/desktop.sh
start_desktop

# start_afresh [MORE_SETTINGS]: as on a first start, without the Getting Started note.
start_afresh() {
    if [[ -n $editor ]]; then kill "$editor" && wait "$editor"; fi
    rm -rf "$XDG_DATA_HOME"
    mkdir -p "$XDG_DATA_HOME/jewelmaze"
    echo "{\"steps_to_try\": []${1:+, $1}}" >"$XDG_DATA_HOME/jewelmaze/settings.json"
    start_editor
}

# Saves the window with the pointer out of the way, in few colours to keep the file small.
picture() {
    point 700 15
    screenshot "$scratch/window.png"
    shrink "$scratch/window.png" "$1"
}
shrink() { convert "$1" +dither -colors 255 -strip "docs/images/$2.png"; }

# The pixel at a ROW and COLUMN of a new maze.
cell() { echo $((191 + $2 * 49)) $((150 + $1 * 49)); }
# shellcheck disable=SC2046 # A cell is two arguments.
wall() { drag $(cell "$1" "$2") $(cell "$3" "$4"); }
# shellcheck disable=SC2046
jewel() { click $(cell "$1" "$2"); }
type_in() { xdotool type "$1" && settle; }
export_to() {
    click 1050 726
    choose_file Export "$scratch/$1"
    eventually "$1 is exported" test -s "$scratch/$1"
}

# Adds the window, with the pointer, to the README's animation.
film() {
    local corner
    corner=$(xwininfo -id "$window" | awk '/Absolute upper-left/ { printf "%d,", $NF }')
    scrot --pointer --autoselect "${corner}1280,800" "$scratch/frame-$((++frames + 100)).png"
}

# film_drag ROW,COLUMN...: drags through these cells, with one frame for each.
film_drag() {
    local place
    for place in "$@"; do
        # shellcheck disable=SC2046
        point $(cell "${place%,*}" "${place#*,}")
        if [[ $place == "$1" ]]; then xdotool mousedown 1 && settle; fi
        film
    done
}

what_if() {
    start_afresh '"dark": false, "open_sections": ["Facts", "Distances"]'
    keys Next Next Next Next Next w
    picture what-if
}

drawing() {
    start_afresh
    keys ctrl+n
    wall 2 5 7 5
    wall 5 11 10 11
    wall 9 3 9 7
    wall 3 10 3 13
    picture draw-walls

    keys j
    jewel 3 3 && jewel 10 5 && jewel 3 8 && jewel 2 13 && jewel 9 13
    keys n
    frames=0
    film && film
    film_drag 6,3 3,3 3,4 8,4 8,8 3,8 4,9 4,14 6,14 6,13
    screenshot "$scratch/window.png"
    shrink "$scratch/window.png" draw-answer
    xdotool mouseup 1
    settle
    film && film
    point 1222 632
    film && film && film
    screenshot "$scratch/window.png"
    shrink "$scratch/window.png" draw-checks
    click 1222 632
    film
    convert -delay 50 "$scratch"/frame-*.png -delay 250 "$scratch/frame-$((frames + 100)).png" \
        +repage -resize 75% +dither gif:- | gifsicle --optimize=3 --colors 128 --loop >docs/images/stroke.gif

    keys p Escape ctrl+s
    choose_file Save "$scratch/first.ron"
    eventually "the puzzle is saved" test -s "$scratch/first.ron"
}

pack() {
    start_afresh
    keys ctrl+n ctrl+g
    sleep 3
    picture pack-generate
    click 1060 726
    keys ctrl+shift+e
    click 305 177 # Booklet (PDF)
    click 353 259 # Four to a page
    click 266 382 # Answers at the back
    click 320 437 # Title
    type_in "Friday mazes"
    sleep 2
    picture pack-export
    export_to pack.pdf
    pdftoppm -r 60 -png "$scratch/pack.pdf" "$scratch/page"

    keys ctrl+shift+e
    click 209 177 # Web page
    export_to pack.html
    local browser=(chromium --disable-gpu --disable-background-networking --no-first-run --test-type)
    ((EUID == 0)) && browser+=(--no-sandbox)
    "${browser[@]}" --window-size=400,720 --app="file://$scratch/pack.html" 2>/dev/null &
    started=($! "${started[@]}")
    eventually "the page opens" xdotool search --onlyvisible --name "Friday mazes"
    sleep 3
    keys Return Next Next Next
    screenshot "$scratch/phone.png"
    mogrify -resize x702 "$scratch/phone.png"
    convert "$scratch"/page-{1,3}.png "$scratch/phone.png" -bordercolor '#c8ccd4' -border 6 +append "$scratch/all.png"
    shrink "$scratch/all.png" handouts
}

tests() {
    start_afresh
    keys ctrl+n
    run_command "Add Contest Tests"
    sleep 10
    picture tests-list
    keys ctrl+shift+e
    click 424 122 # Tests (zip)
    click 338 293 # Hydro
    sleep 2
    picture tests-export
    export_to tests.zip
}

failure() {
    local right=assets/kattis/solution.cpp
    mkdir "$scratch/class"
    cp $right "$scratch/class/01.cpp"
    sed "s/if (cells\[next\] != '\*'/if (cells[cell] != '<' \&\& cells[next] != '*'/" $right >"$scratch/class/02.cpp"
    sed 's/<= limit/< limit/' $right >"$scratch/class/03.cpp"
    sed 's/if (best < 0)/if (best <= 0)/' $right >"$scratch/class/04.cpp"
    sed 's/"Case "/"Case #"/' $right >"$scratch/class/05.cpp"
    sed 's/int cases;/int cases/' $right >"$scratch/class/06.cpp"

    start_afresh
    keys ctrl+n ctrl+t
    click 400 587 # The program
    type_in class/02.cpp
    keys Return
    sleep 20
    picture failure-report
    click 400 587
    keys ctrl+a
    type_in class
    keys Return
    sleep 40
    picture failure-grades
}

(($#)) || set -- what_if drawing pack tests failure
for part in "$@"; do "$part"; done
