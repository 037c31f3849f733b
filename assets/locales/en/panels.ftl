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

test-starting = Starting…
test-stopped = Stopped.
test-running = Running…
test-open-quote = a quote in the program or its arguments is not closed
close-panel = Close panel
time-limit = Time limit for each test file, in milliseconds
stop = Stop
test-intro = Choose or drop a .cpp, .c, .java, .py or .rs file. To grade a class, choose its folder or zip.
test-intro-more = A source file runs confined, so it cannot change your files. A command that you type runs as it is.
program = Program
program-hint = Source file, folder, zip or command
browse = Browse…
arguments = Arguments
test-these-mazes = Test on These Mazes
test-these-mazes-help = Run it on the open mazes alone, ten to a test file
again-on-save = Rerun on save
again-on-save-help = Run the last test again whenever the program's file is saved
test-of-another = These results are for { $program }.
test-outdated = The mazes have changed since this test.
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
test-right-on-these = No failure on the open mazes ({ $mazes }).
test-shows-little = That shows little, since most wrong solutions pass a few mazes. The contest tests give a verdict.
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
no-jewels-yet = no jewels yet · { n-steps }
score-of-total = of { $total } · { jewels-taken }
jewels-taken = { $taken } of { n-jewels } · { n-steps }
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
        [0] Picking either the nearest or the richest jewel at each turn can find the best route
        [1] Neither the nearest nor the richest jewel is right, at one turn
       *[other] Neither the nearest nor the richest jewel is right, at { $depth } turns
    }
jewels = Jewels
section-chart = Score by step budget
section-facts = Other ways to play
section-distances = Distances

## Jewels

value-of = Value of { $jewel }
place-jewel = + Place jewel { $free }
jewel-taken = Taken at step { $step }
jewel-step = Step { $step }
jewel-too-far = Too far
jewel-left = Left
jewel-left-by = Left (−{ $points })
jewel-left-tie = Left (tie)
your-answer = Your answer
take = Take
leave = Leave
take-jewel = Take { $jewel }
leave-jewel = Leave { $jewel }
wish-help = Say what the best route should do with this jewel, and the suggestions will make it so. A second click clears it.
against-take = You marked it Take, but the best route leaves it. { $sentence }.
against-leave = You marked it Leave, but the best route takes it. { $sentence }.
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

flaw-tied = { $choices } choices tie for the best score
flaw-wrong-answer = the best route { $deeds }
flaw-answer-differs = the best route differs on { $jewels }
route-takes = takes { $taken }
route-leaves = leaves { $left }
route-takes-and-leaves = takes { $taken } and leaves { $left }
flaw-obvious = the route just takes the richest jewels
flaw-takes-too-few = the route takes fewer than { n-jewels }
flaw-leaves-too-few =
    { $jewels ->
        [one] the route leaves no jewel
       *[other] the route leaves fewer than { $jewels } jewels
    }
flaw-answer-takes-too-few = your answer must take at least { $jewels }
flaw-answer-leaves-too-few = your answer must leave at least { $jewels }
flaw-telltale-sum = adding up the values gives the answer
flaw-worthless =
    { $count ->
        [one] { $jewels } is worth nothing
       *[other] { $jewels } are worth nothing
    }
flaw-out-of-reach =
    { $count ->
        [one] { $jewels } is out of reach
       *[other] { $jewels } are out of reach
    }
flaw-on-the-way =
    { $count ->
        [one] { $jewels } is on the shortest way
       *[other] { $jewels } are on the shortest way
    }
flaw-too-close = { $first } and { $second } are too close
flaw-pairs-too-close = { $count } pairs are under { $steps } steps apart
flaw-empty-quarter = { $quarter } is empty
flaw-empty-quarters = { $count } quarters of the maze are empty
quarter-top-left = the top left quarter
quarter-top-right = the top right quarter
quarter-bottom-left = the bottom left quarter
quarter-bottom-right = the bottom right quarter
flaw-spare-steps = { $steps } steps are left over
made-by = Made by: { $command }
limits-help = The limits for each test file. Java gets twice both. Python gets five times the time and four times the memory.
save-reports = Save Reports…
save-reports-help = Write a short text for each student, with the cause and a small input that fails
run-unconfined-question = A solution that is not confined may read, change or send away your files. Do you trust this code?
run-unconfined = Run Unconfined
flaw-no-start = the maze has no start
flaw-no-exit = the maze has no exit
flaw-too-few-jewels = a puzzle needs three jewels or more
flaw-walled-off = the exit is walled off from the start
flaw-over-budget = the step budget does not reach the exit

## The Puzzle section

section-puzzle = Puzzle
easier = Easier
harder = Harder
variant = Variant
checks-pass = All checks pass
other-checks-pass = All other checks pass
accept = Accept
bring-back = Bring Back
accept-help = An accepted check is one that you fail on purpose. It is not counted, and suggestions ignore it.
n-accepted =
    { $checks ->
        [one] 1 check is accepted
       *[other] { $checks } checks are accepted
    }
check-title =
    { $name ->
        [missing_end] No start or exit
        [walled_off] Exit walled off
        [too_few_jewels] Too few jewels
        [over_budget] Too few steps to reach the exit
        [on_the_way] Jewels on the shortest way
        [too_close] Things too close together
        [empty_quarter] An empty quarter
        [worthless] Jewels worth nothing
        [out_of_reach] Jewels out of reach
        [takes_too_few] Too few jewels taken
        [leaves_too_few] Too few jewels left
        [tied] A tie for the best score
        [obvious] Just the richest jewels
        [telltale_sum] The sum gives the answer
        [spare_steps] Steps left over
       *[answer] Not your answer
    }
kind-numbers = Numbers
kind-moves = Moves
kind-walls = Walls
kind-help = The number counts the changes, and each unmarked jewel that would go from taken to left, or back.
summary-add-walls =
    { $walls ->
        [one] add a wall
       *[other] add { $walls } walls
    }
summary-remove-walls =
    { $walls ->
        [one] remove a wall
       *[other] remove { $walls } walls
    }
summary-add = add { $markers }
summary-remove = remove { $markers }
summary-move = move { $markers }
summary-values = change { $count } values
summary-value = make { $jewel } worth { $value }
summary-budget = make the budget { $budget }
summary-joined = { $first }, { $next }
summary-for-level = For level { $level }, { $changes }
effect-none = the answer stays the same
effect = the route then { $deeds }
effect-takes-bait = { $bait } is no longer a trap: the route { $deeds }
obstacle-too-many-left = A fair puzzle takes at least { n-jewels }. Clear a Leave, or accept that check.
obstacle-too-many-taken = A fair puzzle leaves at least { n-jewels }. Clear a Take, or accept that check.
obstacle-all-marked = This level has fewer jewels, and a marked jewel is never removed. Clear a Take or a Leave.
obstacle-missing-end = { $kind } cannot add a start or an exit.
obstacle-add-jewel = { $kind } cannot add the jewels that this needs.
obstacle-remove-jewel = { $kind } cannot remove a jewel, which this level needs.
obstacle-walled-off = Numbers cannot open a way to the exit.
obstacle-on-the-way = Numbers cannot take { $jewels } off the shortest way.
obstacle-too-close = { $kind } cannot put { $first } and { $second } further apart.
obstacle-empty-quarter = { $kind } cannot put anything in { $quarter }.
n-to-fix = { $flaws } to fix
level-number = Level { $level }
list-fair = Level { $level } ✓
list-unfair = Level { $level } · { n-to-fix }
advice-working = Looking for a suggestion…
advice-none = No suggestion of this kind was found.
advice-no-level = No suggestion of this kind was found for level { $level }.
no-variant = No variant was found. More room or more loops may help.
added-variant = Added this variant to the list, after the original.
no-room-for-jewels = No fair places for three jewels were found. More room or a few walls may help.
advice-no-other = No other way was found.
advice-too-large = This maze is too large for suggestions, which need 10,000 cells or fewer.
another-way = Another Way
first-way = Back to the First Way
change-budget = Set the step budget to { $budget }
change-value = Make { $jewel } worth { $value }
change-move = Move { $marker } to { $cell }
change-add-end = Put { $marker } at { $cell }
change-add-jewel = Add { $jewel }, worth { $value }, at { $cell }
change-remove = Remove { $jewel }
change-wall = Add a wall at { $cell }
change-floor = Remove the wall at { $cell }
preview-your-route = Your route: { result-score }
status-suggestion = The board shows the suggestion · Apply makes it one undo step
status-ticks = ✓ all checks pass there
status-moving-with-ticks = Moving { $marker } · { status-ticks } · { status-gesture }
status-placing-with-ticks = Click a cell · { status-ticks }
preview-suggestion = With these changes: { result-score }
preview-tempting = The tempting route
result-beside-best = score { $score }, where the faint best route scores { $best }
advice-after-drag = A suggestion comes when you let go.
play-full-screen-keys = Backspace undoes, and R restarts. Esc leaves full screen.
level-help = From 1 to 9. It rises with the number of jewels, and with how often going for the nearest or richest jewel is wrong.
