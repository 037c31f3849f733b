#!/usr/bin/env bash
# Reads an exported booklet back with poppler. JEWELMAZE names the program.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$JEWELMAZE" generate --seed 1 --count 5 --depth 1 -o set.ron
"$JEWELMAZE" convert set.ron -o book.pdf --title '宝石迷宫 (4b) \ Übung' --solution
"$JEWELMAZE" convert set.ron -o hebrew.pdf --title 'אב 12 גד' --language fr --cover --hide-goal
says() { pdftotext -f "$1" -l "$1" book.pdf - | grep -F -- "$2" >/dev/null || { echo "page $1 does not say $2"; exit 1; }; }

[[ $(pdfinfo book.pdf) =~ Pages:\ +4$'\n' ]]
says 1 '宝石迷宫'
says 1 '(4b) \ Übung'
says 1 'Walk from the start'
best=$("$JEWELMAZE" solve set.ron | sed -n '2s/[^0-9]//gp')
says 1 "goal $best"
says 4 'Answers'
says 4 "$best"
says 4 "would take"
"$JEWELMAZE" convert set.ron -o key.pdf --answers-only
[[ $(pdfinfo key.pdf) =~ Pages:\ +1$'\n' && $(pdftotext key.pdf -) =~ Answers.*"would take" ]]
if pdftotext -l 3 book.pdf - | grep -F =; then echo "an answer is among the puzzles"; exit 1; fi
# From the left of the cover's title: the last word, the number as it was typed, and the first word.
words=$(pdftotext -l 1 -bbox hebrew.pdf - | grep -E '>(12|[אבגד]+)<' | sort -t'"' -k2,2n | sed 's/<[^>]*>//g')
[[ $words =~ (גד|דג)[[:space:]]+12[[:space:]]+(אב|בא) ]]
if pdftotext hebrew.pdf - | grep -E "objectif|steps"; then echo "the goal or some English shows"; exit 1; fi
# Every font is embedded, and nothing is a bitmap.
[[ $(pdffonts book.pdf | tail -n +3 | grep -cv 'yes yes yes') == 0 ]]
[[ $(pdfimages -list book.pdf | wc -l) == 2 ]]
# Reduced to one bit, as a copier would, a page is 3% to 15% black.
pdftoppm -mono -r 150 -singlefile book.pdf page
black=$(tail -n +3 page.pbm | basenc --base2msbf | tr -cd 1 | wc -c)
percent=$((100 * black / (8 * $(wc -c <page.pbm))))
((percent >= 3 && percent <= 15)) || { echo "the page is $percent% black"; exit 1; }
echo "The booklet reads back, and its first page is $percent% black."
