## Export

format-ron = Maze file
format-judge-input = Judge input
format-judge-output = Expected output
format-tests = Tests (zip)
format-page = Web page
format-booklet = Booklet (PDF)
format-svg = SVG
format-png = PNG
export-to-file = Export to File…
export-to-clipboard = Copy to Clipboard
export-for-judge = For a programming contest
export-for-players = For players
export-all = All
export-answers = At the back
export-solution = Show the best route
export-page-help = One file that plays in any browser. It holds no routes or notes.
title = Title
cases-per-file = Cases per file
layout = Judge site
layout-flat = Plain
layout-hydro = Hydro
layout-kattis = Kattis
layout-flat-help = 1.in, 1.out and so on, as most judges take them. Set the limits on the judge.
layout-hydro-help = The tests, and their limits in config.yaml.
layout-kattis-help = A package for Kattis or DOMjudge, with a statement, a validator and a solution. Kattis sets its own time limit.
puzzles-per-page = Puzzles per page
paper = Paper
paper-a4 = A4
paper-letter = Letter
previous-page = Previous page
next-page = Next page
preview-page = Preview { $page } of { $pages }
preview = Preview
export-fits = ✓ Fits the contest's limits
and-more = And { $more } more.
export-selected =
    { $mazes ->
        [one] This maze
       *[other] { $mazes } selected
    }
export-cover = Cover page
export-saved-with-set = Saved with the mazes

## Generate

generate-no-room = the start, the exit and the jewels need { $needed } connected cells, but there are { $found }; make more room or ask for fewer jewels
generate-not-found = no such puzzle was found; allow more room, more jewels or a wider range of values
generate-too-few-jewels = depth { $depth } takes at least { $jewels } jewels; ask for more jewels or less depth
generate-not-deep-enough = no puzzle of depth { $depth } was found; allow more jewels, more room or a wider range of values, or ask for less depth
generate-title = Generate puzzles
depth-help = Depth is how many times a player who always goes for the nearest or the most valuable jewel would choose wrongly.
add-to-list = Add to List
replace-maze = Replace This Maze
puzzles = Puzzles
number-of-puzzles = Number of puzzles
greatest-depth = Greatest depth
rising-to = rising to
size = Size
number-of-jewels = Number of jewels
values = Values
least-value = Least value
greatest-value = Greatest value
range-to = to
seed = Seed
shuffle = Try Others
offer-name = Choice { $number }: { $title }
level = Level
first-level = First level
last-level = Last level
levels-help = Level 1 is a small maze with three jewels, and level 9 a large one with ten. Every puzzle has one best answer, and nothing that gives it away.
generate-levels = Levels
generate-custom = Custom
offer-level = Level { $level } · { n-steps }
reroll = Try Another
reroll-name = Try another in place of puzzle { $number }

## Questions

save-first = Save the changes to { $file }?
save-first-edited = Your changes will be lost if you do not save them.
save-first-gone = The file was changed or deleted. Save to keep your mazes.
changed-on-disk = Another program has changed { $file }
reload-replaces = Reloading replaces your unsaved mazes. Undo brings them back.
saving-overwrites = Saving over it would lose that program's changes.
save-failed = Your work was not saved
export-failed = Nothing was exported
still-exporting = Finishing the export first
still-exporting-text = The editor will continue when the export is done.
replace-file = Replace this file?
file-exists = { $path } already exists.
replace-edited = Replace what was edited?
files-edited =
    { $others ->
        [0] { $path } has text that jewelmaze did not write, which would be lost.
       *[other] { $path } and { $others } more have text that jewelmaze did not write, which would be lost.
    }
late-choice = You chose { $paths } after cancelling here. Use it after all?
restore-work = Restore your unsaved work?
restore-file = The editor closed with unsaved changes to { $path } ({ n-mazes }).
restore-untitled = The editor closed with { n-mazes } that had never been saved.

## Buttons

dont-save = Don't Save
overwrite = Overwrite
keep-mine = Keep Mine
export-elsewhere = Export Elsewhere…
stop-export = Stop the Export
replace = Replace
choose-another = Choose Another…
go-ahead = Continue
restore = Restore
discard = Discard
not-now = Not Now
ok = OK
cancel = Cancel
open = Open
choose = Choose
export = Export
apply = Apply

## Choosing a file

path-open-title = Open a file
path-import-title = Import a file
path-program-title = Choose solutions
path-save-title = Save a file
path-export-title = Export a file
path = Path
path-beside-dialog = Choose it in the system's file dialog, or type its path here.
path-after-dialog = The system's file dialog gave no file. Type its path here.
path-alone = Type the file's path.
filter-mazes = Mazes, grids and pictures
filter-all = All files

## Import

import-title = Import a maze
paste-into-maze = Paste into This Maze
floor = Floor
meaning-of = Meaning of { $name }
meaning-guessed = { n-cells }, a guess
threshold = Wall darkness
import-original = Original
import-result = Result
import-blocks = Blocks
import-thin-walls = Rooms with thin walls
import-count = Across × down
import-drag-corners = If the grid is wrong, drag its corners onto the maze's.
import-find-again = Find the Grid Again
import-corner =
    { $corner ->
        [0] Top left corner
        [1] Top right corner
        [2] Bottom right corner
       *[other] Bottom left corner
    }

## Resize

width-by-height = Width × height
anchor = Keep the maze at
resize-mazes =
    { $mazes ->
        [one] Resize
       *[other] Resize { $mazes } Mazes
    }
resize-removes-from-mazes = This removes a start, an exit or a jewel from { n-mazes }.
resize-keeps-all = The start, the exit and the jewels all stay.
resize-removes = This removes { $markers }.
anchor-top-left = Top left
anchor-top = Top
anchor-top-right = Top right
anchor-left = Left
anchor-centre = Centre
anchor-right = Right
anchor-bottom-left = Bottom left
anchor-bottom = Bottom
anchor-bottom-right = Bottom right

## The command palette

palette-search = Search commands
palette-hint = Type a command, or a maze's name
palette-nothing = No maze, and no command that can be used now, has that name.
palette-go-to-maze = Go to maze
palette-tool = { $title } Tool
palette-example = Example: { $title }
palette-language = Language: { $title }

## Help

close = Close
rules-in-full = Walk from the start (the ring) to the exit (the arch) within the step budget, and score as much as you can. A step goes up, down, left or right. Entering a jewel's cell adds its value to your score, once. You may go back over your own steps, and pass through the exit to return to it later; the walk only has to end there.
about-text = The puzzle is problem 1044 of the HDU Online Judge. This program is under the MIT or Apache 2.0 licence; its typeface, Inter, under the SIL Open Font License.
sheet-mouse = Mouse
sheet-erase = Erase with any tool
sheet-right-button = Right button
sheet-line = Line from last cell
sheet-shift-click = Shift+click
sheet-type-value = Type a value
sheet-double-click = Double-click
sheet-pan = Pan
sheet-pan-keys = Wheel, Space+drag
sheet-zoom = Zoom
sheet-zoom-keys = Ctrl+wheel, pinch
sheet-drag-edge = Drag an edge
sheet-jewels = Jewel A to J
sheet-digits = 1 to 9, then 0
sheet-arrows = Arrows
sheet-shift-arrows = Shift+Arrows
sheet-arrows-wasd = Arrows, WASD

## The set's details

details-title = Title and Intro
intro = Intro
intro-hint = Your own words to the players
handout-language = Language
in-window-language = Same as the window
in-english = English
in-chinese = Chinese (Simplified)
in-spanish = Spanish
in-french = French
in-german = German
in-japanese = Japanese
model-made-translation = A model-made translation: read it before you hand it out.
hide-goal = Hide the goal
hide-goal-help = Do not tell players the best score
export-limits = Limits
path-solution-folder-title = Choose a folder of solutions
path-grades-title = Save the grades
format-csv = CSV table
cannot-save-grades = The grades could not be saved

## How to: a step to a line, naming controls by their own messages

how-to = How to
how-to-draw = Draw a puzzle
how-to-pack = Make a pack for a class
how-to-tests = Make tests for a judge
how-to-failure = Find out why a solution fails
how-to-draw-steps =
    Choose { menu-file } > { new }.
    Drag in the grid to paint walls. The right button erases.
    Choose the { tool-jewel } tool and click three or more cells. Double-click a jewel to type its value.
    Choose the { tool-answer } tool and draw the route that should win, or press { take } or { leave } beside a jewel.
    Under { section-puzzle }, point at the suggestion to see it on the board, and press { apply }. The puzzle is now fair, with your answer.
    Press { play } to try it, and choose { menu-file } > { save } to keep it.
how-to-pack-steps =
    Choose { menu-file } > { new }, and then { menu-maze } > { generate-command }
    Set the first and last level and the number of puzzles, and press { add-to-list }.
    Choose { menu-file } > { export-command } and pick { format-booklet } to print the pack, or { format-page } to play it in a browser.
    Type a title, and press { export-to-file }
how-to-tests-steps =
    Choose { menu-file } > { new }, and then { menu-maze } > { menu-contest } > { add-contest-tests }.
    Add mazes of your own if you wish. The status bar says whether each fits the contest's limits.
    Choose { menu-file } > { export-command } and pick { format-tests } and your judge site.
    Press { export-to-file } and upload the zip to the judge.
how-to-failure-steps =
    Choose { menu-maze } > { menu-contest } > { test-solution }.
    Press { choose-files } and pick the source file. Its compiler must be installed.
    Press { test-thoroughly }. The report names the mistake where it can, and a small failing maze joins the list.
    Tick { again-on-save }, and mend the program until it is accepted.
    To grade a whole class, press { choose-folder } and then { grade-all }.
path-reports-title = Choose a folder for the reports
import-rings = Orange rings mark the cells in doubt. They stay on the board until you paint them.
import-which-reading = The picture fits more than one reading. Which is right?
generate-greed-always-wins = with fewer than 3 jewels, taking the richest first is always best; ask for more jewels, or let greed win
generate-greed-wins-at-depth-zero = depth 0 means that greed can win; ask for depth 1 or more, or let greed win
generate-no-fair-puzzle = no fair puzzle of level { $level } was found; allow a larger size, more jewels or a wider range of values, or ask for a lower level
export-no-answers = None
export-answers-only = Own file
export-answers-only-help = This file holds only the answers. For the puzzles, export again with None.
