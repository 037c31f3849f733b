#!/usr/bin/env bash
# Remakes the pictures in docs/images from the real window.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --quiet
JEWELMAZE=$(realpath "${CARGO_TARGET_DIR:-target}/debug/jewelmaze")
source scripts/desktop.sh
start_desktop
mkdir -p "$XDG_DATA_HOME/jewelmaze"
echo '{"open_sections": ["Jewels", "Staircase"]}' >"$XDG_DATA_HOME/jewelmaze/settings.json"
start_editor
keys Next Next Next Next Next

point 700 15
screenshot docs/images/editor.png

close_window
echo '{"dark": false, "open_sections": ["Facts", "Distances"]}' >"$XDG_DATA_HOME/jewelmaze/settings.json"
start_editor
keys Next Next Next Next Next w
point 700 15
screenshot docs/images/what-if.png
close_window
