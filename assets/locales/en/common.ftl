## Sentences and lists

font-sample = Maze
sentence = { CAPITALIZE($clause) }.
list-middle = { $items }, { $next }
list-end = { $items } and { $last }
quoted = "{ $text }"
at-place = { $place }: { $cause }
cancelled = cancelled

## Amounts

n-jewels =
    { $jewels ->
        [one] 1 jewel
       *[other] { $jewels } jewels
    }
n-mazes =
    { $mazes ->
        [one] 1 maze
       *[other] { $mazes } mazes
    }
n-cases =
    { $cases ->
        [one] 1 case
       *[other] { $cases } cases
    }
n-cells =
    { $cells ->
        [one] 1 cell
       *[other] { $cells } cells
    }
seconds = { $seconds } s
megabytes = { $megabytes } MB

## The parts of a maze

cell-position = row { $row }, column { $column }
the-start = the start
the-exit = the exit
the-jewel = jewel { $jewel }
maze-number = Maze { $number }
case-number = case { $number }
case-number-and-name = case { $number } ("{ $name }")
greedy-nearest = Nearest first
greedy-richest = Richest first
greedy-per-step = Most value per step
style-corridors = Corridors
style-loops = Loops
style-rooms = Rooms
style-caves = Caves
