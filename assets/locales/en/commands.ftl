## Changing the whole maze

flip-left-right = Flip Horizontally
flip-top-bottom = Flip Vertically
rotate-clockwise = Rotate Clockwise
rotate-anticlockwise = Rotate Anticlockwise
resize-command = Resize…
resize = Resize
insert-row = Insert Row
insert-row-at = Insert Above Row { $row }
insert-column = Insert Column
insert-column-at = Insert Left of Column { $column }
delete-row = Delete Row
delete-row-at = Delete Row { $row }
delete-column = Delete Column
delete-column-at = Delete Column { $column }
crop = Crop to Content
add-border = Add Border
clear-walls = Clear Walls
clear-all = Clear Everything
invert = Swap Walls and Floor

## Tools

tool-wall = Wall
tool-wall-hint = Drag to paint walls · right-drag erases · Shift+click draws a line
tool-erase = Erase
tool-erase-hint = Drag to erase walls · Shift+click erases a line
tool-line = Line
tool-line-hint = Drag to draw a line of wall · right-drag erases one
tool-box = Box
tool-box-hint = Drag to draw a box of wall · right-drag erases one
tool-fill = Fill
tool-fill-hint = Click to turn an area of floor to wall, or of wall to floor
tool-carve = Carve
tool-carve-hint = Click an area to fill it with random passages · click again for others
tool-select = Select
tool-select-hint = Drag to select · drag the selection or use the arrows to move it
tool-start = Start
tool-start-hint = Click to place the start · right-click it to remove it
tool-exit = Exit
tool-exit-hint = Click to place the exit · right-click it to remove it
tool-jewel = Jewel
tool-jewel-hint = Click to place a jewel · the keys 1 to 0 choose A to J · right-click removes
tool-answer = Answer
tool-answer-hint = Draw the route that should win · click a jewel for Take, again for Leave, again to clear
step-paint-walls = Paint Walls
jewel-title = Jewel { $jewel }
mirror-left-right = Mirror Drawing Left–Right
mirror-top-bottom = Mirror Drawing Top–Bottom
filled-box = Filled Box
carve-style = Carve { $style }

## The cell cursor

move-cursor = Move Cursor or Selection
draw-while-moving = Draw While Moving
use-tool = Use Tool at Cursor
erase-at-cursor = Erase at Cursor

## Edit

undo = Undo
undo-named = Undo { $step }
redo = Redo
redo-named = Redo { $step }
cut = Cut
copy = Copy
paste = Paste
delete = Delete
select-all = Select All
deselect = Cancel or Deselect
flip-selection-left-right = Flip Selection Horizontally
flip-selection-top-bottom = Flip Selection Vertically
rotate-selection-clockwise = Rotate Selection Clockwise
rotate-selection-anticlockwise = Rotate Selection Anticlockwise
copy-picture = Copy as Picture
copy-picture-help = Copy the puzzle without its answer, to paste into a worksheet

## The list of mazes

add-maze = Add Blank Maze
duplicate-maze = Duplicate Maze
cut-maze = Cut Maze
copy-maze = Copy Maze
copy-maze-help = With its name, notes, step budget and values
rename-maze = Rename Maze
delete-maze = Delete Maze
set-budget = Set Step Budget
previous-maze = Previous Maze
next-maze = Next Maze
move-maze-up = Move Up in the List
move-maze-down = Move Down in the List
name-of-copy = { $name } copy
name-of-variant = { $name } (variant)
select-all-mazes = Select All Mazes
duplicate-mazes =
    { $mazes ->
        [one] { duplicate-maze }
       *[other] Duplicate { $mazes } Mazes
    }
cut-mazes =
    { $mazes ->
        [one] { cut-maze }
       *[other] Cut { $mazes } Mazes
    }
copy-mazes =
    { $mazes ->
        [one] { copy-maze }
       *[other] Copy { $mazes } Mazes
    }
delete-mazes =
    { $mazes ->
        [one] { delete-maze }
       *[other] Delete { $mazes } Mazes
    }
edit-details = Title and Intro…
edit-details-help = What handouts of this set say. It is saved with the mazes.
add-title = Add a title…

## File

new = New
open-command = Open…
import-command = Import…
save = Save
save-as = Save As…
export-command = Export…
repeat-export = Repeat Export
all-examples = All Examples
quit = Quit
print = Print…
print-help = Open the booklet in your PDF viewer, with the options last chosen in Export

## Studying a puzzle

what-if = What If
what-if-help = Mark each cell where adding or removing one wall would change the best score
reach = Reach
reach-help = Shade the cells that a player can visit and still reach the exit within the step budget
replay = Watch Route
replay-help = Watch the best route being walked
pause-replay = Pause or Resume Watching
generate-command = Generate…

## Contests

add-tricky-cases = Add Tricky Test Cases
add-tricky-cases-help = Add a few test cases that catch common mistakes in programs
add-contest-tests = Add Contest Tests
add-contest-tests-help = Add test cases that catch wrong programs. With the worst cases, they catch slow ones too
test-solution = Test a Solution
start-test-file = Start a Test File Here
start-test-file-help = Make this maze the first of a file in exported tests, and of a run when testing a solution

## View

zoom-in = Zoom In
zoom-out = Zoom Out
fit = Fit to Window
show-route = Route
show-route-help = Draw the best route
show-values = Jewel Values
show-grid-lines = Grid Lines
show-rulers = Row and Column Numbers
show-picture = Picture
show-picture-help = Show the picture that this maze was imported from, under its grid
show-maze-list = Maze List
theme-system = System Theme
theme-dark = Dark Theme
theme-light = Light Theme
language-system = System Language
language-english = English
language-chinese = Simplified Chinese
interface-scale = Interface Scale { $percent }%
go-to-menus = Go to the Menus
palette = Command Palette…
shortcuts = Rules and Shortcuts
about = About jewelmaze
getting-started = Getting Started

## Play

play = Play
play-help = Walk the maze yourself, with the answer hidden
walk = Walk
show-answer = Show the Answer
stop-playing = Back to Editing

## Other steps that can be undone

step-rename = Rename
step-edit-notes = Edit Notes
step-set-value = Set Value of { $jewel }
step-move-selection = Move Selection
step-move-marker = Move { $marker }
step-remove-marker = Remove { $marker }
step-place-marker = Place { $marker }
step-move-maze = Reorder Mazes
step-paste-mazes = Paste Mazes
step-add-failing-cases = Add Failing Cases
step-generate = Generate
reload = Reload
import = Import
step-set-details = Edit Title and Intro

## Headings of menus and of the shortcut sheet

group-tools = Tools
group-cursor = Cell cursor
menu-edit = Edit
mazes = Mazes
menu-file = File
group-puzzle = Puzzle
menu-view = View
menu-maze = Maze
menu-help = Help
menu-recent = Open Recent
menu-no-recent = No files yet
menu-examples = Examples
menu-turn-selection = Flip or Rotate Selection
menu-rows-and-columns = Rows and Columns
menu-transform = Transform
menu-theme = Theme
menu-language = Language
menu-scale = Interface Scale
menu-contest = Programming Contest
worst-cases = Include Worst Cases
worst-cases-help = Contest tests include those that the textbook search is too slow for
how-to-command = How To…
sort-by-level = Sort by Level
make-harder = Make It Harder
make-harder-help = Suggest a fair puzzle of the next level, on the same walls
make-easier = Make It Easier
make-easier-help = Suggest a fair puzzle one level lower, on the same walls
add-variant = Add a Variant
add-variant-help = Add a copy with the same walls and level, and a clearly different answer
place-jewels = Place Jewels for Me
place-jewels-help = Add jewels up to three, and change what else a fair puzzle needs, as one undo step
step-suggestion = Apply Suggestion
step-set-answer = Set the Answer
step-accept = Accept a Check
step-bring-back = Bring Back a Check
full-screen = Full Screen
