#!/usr/bin/env bash
# Remakes the pictures in docs/images from the real window.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --quiet --release
JEWELMAZE=$(realpath "${CARGO_TARGET_DIR:-target}/release/jewelmaze")
source scripts/desktop.sh
start_desktop
start_editor

point 700 15
screenshot docs/images/editor.png

run_command "light theme"
keys w
# From the bottom up, so that no heading moves before its turn.
for heading in 714 682 516 245; do click 1100 "$heading"; done
point 700 15
screenshot docs/images/what-if.png
