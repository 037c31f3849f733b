#!/usr/bin/env bash
# Has Kattis's own tools check an exported package. JEWELMAZE names the program.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

python3 -m venv tools
tools/bin/pip install --quiet --disable-pip-version-check problemtools
"$JEWELMAZE" generate --contest --seed 1 --layout kattis --title 'Jewels: 50% "more" & #1' -o package.zip
python3 -m zipfile --extract package.zip jewels
tools/bin/verifyproblem jewels -p config data validators submissions
