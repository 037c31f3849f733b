## Routes shown by pointing

depth = Depth
working = Working…
preview-jewel = Taking { $jewel }
preview-budget = With a step budget of { $budget }
preview-no-jewels = With no jewels
preview-jewels = With { $jewels }
preview-leg = From { $from } to { $to }
preview-without-wall = Without this wall
preview-with-wall = With a wall here
result-impossible = impossible
result-over-budget = { n-steps }, which is { $excess } too many
result-score = score { $score } in { n-steps }

## Playing

play-collected = Taken
play-score = Your score
play-steps-left = Steps left
play-impossible = This maze is impossible: there are too few steps to reach the exit, or no way to it.
play-best-route =
    The best route takes { $jewels ->
        [0] no jewels
       *[other] { $order }
    } in { n-steps }.
play-route-colours = It is drawn in colour, and yours in grey.

## Testing a program

trial-starting = Starting…
trial-stopped = Stopped.
trial-running = Running…
trial-open-quote = a quote in the program or its arguments is not closed
close-panel = Close panel
time-limit = Time limit for each test file, in milliseconds
stop = Stop
trial-intro = Choose or drop a .cpp, .c, .java, .py or .rs file. To grade a class, choose its folder or zip.
trial-intro-more = A source file runs confined, so it cannot change your files. A command that you type runs as it is.
program = Program
program-hint = Source file, folder, zip or command
browse = Browse…
arguments = Arguments
test-these-mazes = Test on These Mazes
test-these-mazes-help = Run it on the open mazes alone, ten to a test file
again-on-save = Rerun on save
again-on-save-help = Run the last test again whenever the program's file is saved
trial-of-another = These results are for { $program }.
trial-outdated = The mazes have changed since this test.
show-missed-route = Show the route that it missed
unit-milliseconds = ms
unit-megabytes = MB
memory-limit = Memory limit in megabytes
choose-files = Files…
choose-folder = Folder…
worst-cases-short = Worst cases
test-thoroughly = Test Thoroughly
test-thoroughly-help = Run the contest tests, and then search for a small input that it gets wrong
grade-all = Grade All
grade-all-help = Run each solution on the contest tests
trial-right-on-these = No failure on the open mazes ({ $mazes }).
trial-shows-little = That shows little, since most wrong solutions pass a few mazes. The contest tests give a verdict.
save-grades = Save as CSV…
copy-test-file = Copy this test file

## The toolbar

carve-style-name = Style to carve
playing = Playing

## Above the maze

name = Name
notes = Notes
add-notes = Add notes
too-long-to-edit = Too long to edit here, but saved whole ({ $size } kB): { $start }
width = Width
height = Height

## On the maze

maze-grid = Maze grid
value-on-board = Value of { $jewel } on the board
jewel-taken-as = { jewel-is-worth } · taken as number { $order } of { $pickups }
jewel-left-behind = { jewel-is-worth } · left behind

## Under the maze

reach-legend = Steps to spare if you visit a cell on your way to the exit:
reach-nothing = No route reaches the exit within the step budget.
walled-off = Walled off
impossible = Impossible
what-if-legend = If you add or remove one wall, the best score becomes:
what-if-gain = Higher
what-if-loss = Lower
what-if-nothing = No single wall changes the score
resume = Resume
pause = Pause
replay-position = Position on the route
replay-step = Step { $step } of { $steps } · score { $score }
replay-step-brief = Step { $step } · { $score }
end-replay = Stop watching

## The list of mazes

list-title = Mazes · { $count }
draft = Draft
list-score = Score { $score }
add-mazes = Add mazes

## The status bar

exporting = Exporting
cancel-export = Cancel the export
status-loses = This removes { $markers } · Esc cancels
status-cell = Row { $row }, column { $column }
status-fits = Fits the contest's limits
status-draft = Needs a start and an exit
status-no-start = Needs a start
status-no-exit = Needs an exit
status-too-large = Larger than the contest allows
status-budget = Step budget outside the contest's limits
status-no-jewels = No jewels yet
status-letters = A jewel letter is skipped
status-sum = Values larger than the contest allows
status-playing = Walk with the arrows, WASD or a click · Backspace undoes · H gives a hint · Enter finishes at the exit
status-pasting = Drag the pasted cells or use the arrows · Enter or a click outside places them · Esc cancels
status-gesture = Esc cancels
status-span = { $size } · Esc cancels
status-selected = { $size } selected · drag or use the arrows to move · Shift+H and Shift+V flip · Z rotates
status-on-edge = Drag the edge to resize the maze
status-on-marker = Drag to move { $marker } · right-click removes it
status-on-jewel = Drag to move { $marker } · double-click to change its value · right-click removes it
status-cursor = Arrows move the cursor · Enter uses the tool · Shift+Enter erases · Shift+arrows draw

## The best route

best-route = Best possible score
step-budget = Step budget
solving = Solving…
no-jewels-yet = no jewels yet
score-of-total = of { $total } · { jewels-taken }
jewels-taken = { $taken } of { n-jewels }
steps-used = The best route uses { $used } of { n-steps }
needs-more-steps =
    Needs { $steps ->
        [one] 1 more step
       *[other] { $steps } more steps
    }
raise-budget = Raise the step budget to { $steps }
exit-walled-off = The exit is walled off
exit-walled-off-advice = Erase a wall between the start and the exit.
place-start = Place a start
place-exit = Place an exit
use-named-tool = Use the { $tool } tool
too-few-to-rate-advice = Three jewels or more make a puzzle
depth-explained =
    { $depth ->
        [0] A simple strategy finds the best route
        [1] The tempting jewel is wrong once
        [2] The tempting jewel is wrong twice
       *[other] The tempting jewel is wrong { $depth } times
    }
jewels = Jewels
section-chart = Score by step budget
section-facts = Other ways to play
section-distances = Distances

## Jewels

value-of = Value of { $jewel }
place-jewel = + Place jewel { $free }
jewel-taken = Taken at step { $step }
jewel-ties = Taking it scores the same
jewel-costs = Taking it lowers the score by { $points }
jewel-no-route = No route

## The chart, other answers and distances

chart-name = Score by step budget chart
chart-empty = No step budget reaches the exit
chart-key =
    Up to { $score } points{ $fair ->
            [0] { "" }
           *[other] { " " }· green dots are fair budgets
        }
chart-next-rise =
    { $steps ->
        [one] 1 more step
       *[other] { $steps } more steps
    } would { $score ->
        [0] reach the exit
       *[other] score { $score }
    }
chart-at-top = More steps would not score more
facts-none = There are none without a route.
facts-strategies = What simple strategies score
facts-runner-up = Second-best score
facts-ties = Best choices of jewels
none = none
only-one = only 1
next-tie = Next choice
previous-tie = Previous choice
tie-number = { $number } of { $ties }
distances-none = Place a start, an exit or jewels to see the steps between them.
distance-name = From { $from } to { $to }: { $steps }

## Getting started

rules-in-brief = Walk from the start (the ring) to the exit (the arch) within the step budget. Each jewel on the way adds to your score, and the line shows the best route.
first-steps-done = All done. Help > How To has more.
getting-started-line = Getting started: { $step }
try-wall = Drag in the maze to paint a wall
try-budget = Change the step budget
try-play = Press Play
close-note = Close this note

## Fairness

flaw-tied = { $choices } choices of jewels tie for the best score
flaw-obvious = the best route just takes the richest jewels
flaw-takes-too-few = the best route takes fewer than { n-jewels }
flaw-leaves-too-few =
    the best route leaves { $jewels ->
            [one] no jewel
           *[other] fewer than { $jewels } jewels
        }
flaw-goal-names-jewels = adding up the values gives the answer away
flaw-out-of-reach = { $jewel } cannot be taken within the step budget
flaw-on-the-way = { $jewel } lies on the shortest way to the exit
flaw-too-close = { $first } and { $second } are fewer than 3 steps apart
flaw-empty-top-left = the top left quarter holds nothing
flaw-empty-top-right = the top right quarter holds nothing
flaw-empty-bottom-left = the bottom left quarter holds nothing
flaw-empty-bottom-right = the bottom right quarter holds nothing
flaw-spare-steps = { $steps } steps are left over
made-by = Made by: { $command }
limits-help = The limits for each test file. Java gets twice both. Python gets five times the time and four times the memory.
save-reports = Save Reports…
save-reports-help = Write a short text for each student, with the cause and a small input that fails
run-unconfined-question = Unconfined, a solution can read, change and delete your files. Do you trust this code?
run-unconfined = Run Unconfined
flaw-no-start = the maze has no start
flaw-no-exit = the maze has no exit
flaw-too-few-jewels = a puzzle needs three jewels or more
flaw-walled-off = the exit is walled off from the start
flaw-over-budget = the step budget does not reach the exit
flaw-pinned-but-left = { $jewel } is pinned as taken, but the best route leaves it
flaw-pinned-but-taken = { $jewel } is pinned as left behind, but the best route takes it

## Checks, suggestions and pins

section-checks = Checks
checks-fair = The puzzle is fair: a player has to study the maze
checks-more = and { $more } more
n-to-fix = { $flaws } to fix
level-number = Level { $level }
list-fair = Level { $level } ✓
list-unfair = Level { $level } · { n-to-fix }
advice-working = Looking for a suggestion…
advice-fair =
    { $changes ->
            [one] One change makes it fair
           *[other] { $changes } changes make it fair
        }
advice-level =
    { $changes ->
            [one] One change makes it level { $level }
           *[other] { $changes } changes make it level { $level }
        }
advice-none = No way was found to make this puzzle fair.
advice-no-level = No fair puzzle of level { $level } was found. More varied values, more room or more loops may help.
advice-no-other = No other way was found.
advice-too-large = This maze is too large for suggestions, which need 10,000 cells or fewer.
advice-walls = On these walls, this check still fails:
advice-walls-and-pins = With these walls and pins, this check still fails:
another-way = Another Way
first-way = Back to the First Way
change-budget = Set the step budget to { $budget }
change-value = Make { $jewel } worth { $value }
change-move = Move { $marker } to { $cell }
change-add-end = Put { $marker } at { $cell }
change-add-jewel = Add { $jewel }, worth { $value }, at { $cell }
change-remove = Remove { $jewel }
preview-suggestion = With these changes: { result-score }
preview-tempting = The tempting route
result-beside-best = score { $score }, where the faint best route scores { $best }
pin-jewel = Pin { $jewel }
pin-help = Suggestions keep a pinned jewel's cell and value, and whether the best route takes it or leaves it. Pin a rich jewel that is left behind to keep it as a trap.
pinned-taken = Pinned: taken
pinned-left = Pinned: left behind
status-marks = ✓ fair here  ·  • fewer checks fail
status-moving-with-marks = Moving { $marker }  ·  { status-marks }  ·  { status-gesture }
status-placing-with-marks = Click a cell  ·  { status-marks }
advice-after-drag = A suggestion comes when you let go.
play-full-screen-keys = Backspace undoes, and R restarts. Esc leaves full screen.
level-help = From 1 to 9. It rises with the number of jewels, and with how often going for the nearest or richest jewel is wrong.
