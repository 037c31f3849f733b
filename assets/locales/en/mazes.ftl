## The names of test cases

case-exact-budget = Budget met exactly
case-one-short = One step short
case-beyond-exit = Jewel beyond the exit
case-walled-off-exit = Walled-off exit
case-huge-budget = Walled off, huge budget
case-zero = Score of 0
case-no-border = No border
case-one-row = One row
case-one-column = One column
case-jewel-twice = Crossing a jewel twice
case-ten-jewels = Ten jewels
case-one-after-ten = One jewel after ten
case-largest = 50 × 50, steps to spare
case-all-in-reach = Everything in reach
case-jewel-walled-off = One jewel walled off
case-long-way-home = A long way home
case-exit-walled-off = The exit walled off
case-one-step = One case, one step
case-random = At random
case-before = Before
case-after = After
case-rule = A rule
case-diagonal = Corner to corner
case-at-edge = At the edge
case-across-edge = Across the edge
case-budget = Budget { $budget }
case-walled-off = Walled off
case-more-steps-than-cells = More steps than cells
case-total = Values of { $total } in all
case-longest = The longest way
case-widest = The widest search
case-greed = Greed falls short
case-just-enough = Just enough
case-just-short = Just not enough

## The notes of test cases

catches-exact-budget = Catches solutions that refuse a route of exactly the budget.
catches-extra-step = Catches solutions that allow one step too many.
catches-stop-at-exit = Catches solutions that stop at the exit.
catches-unmeasured = Catches solutions that take an unmeasured distance for 0.
catches-wrapping-infinity = Catches solutions that use too small a number for "no way", or one that wraps when added to.
catches-small-infinity = Catches solutions that use too small a number for "no way".
catches-zero = Catches solutions that call a score of 0 impossible.
catches-outside = Catches solutions that step outside the grid.
catches-swapped-sides = Catches solutions that swap the width and the height.
catches-double-count = Catches solutions that count a jewel twice, or never revisit a cell.
catches-small-tables = Catches solutions that size their tables for fewer jewels.
catches-old-values = Catches solutions that keep values from the case before.
catches-all-orders = Catches solutions that go on trying orders of jewels once they hold them all.
catches-no-early-stop = Catches solutions that search on once they hold every jewel.
catches-weak-early-stop = Catches solutions that stop early only when they hold every jewel.
catches-no-look-ahead = Catches solutions that try every order of jewels without looking ahead to the exit.
catches-late-give-up = Catches solutions that try every order or state before they give up.
catches-last-blank-line = Catches solutions that print a blank line after the last case.
catches-anything = Catches solutions that fail on something that nobody thought of.
catches-kept-for-next = Catches solutions that keep { $kept } for the case after.
catches-kept-from-last = Catches solutions that keep { $kept } from the case before.
kept-values = values
kept-distances = distances
kept-grid = the grid
kept-score = the best score
catches-diagonal = Catches solutions that step diagonally.
catches-wrapping = Catches solutions that wrap round from one edge to the other.
catches-lost-edge = Catches solutions that lose the last row or column, or swap the sides.
catches-narrow-budget = Catches solutions that hold the budget in too few bits.
catches-capped-budget = Catches solutions that cap the budget at the number of cells.
catches-narrow-score = Catches solutions that hold a score in too few bits, or as a float.
catches-narrow-distance = Catches solutions that hold distances in too few bits, or take 2,500 steps for the most.
catches-small-queue = Catches solutions that have too small a queue, or queue a cell many times.
catches-greedy = Catches solutions that choose greedily, or look only a little way ahead.
catches-cut-short = Catches solutions that cut their search short, or settle for a good order.
catches-exit-blocks = Catches solutions that never walk through the exit.
catches-start-blocks = Catches solutions that never walk back through the start.
catches-jewels-block = Catches solutions that never walk through a jewel on the way to another place.

## The examples. Their English is that of the files in saved_mazes.

example-first-steps = First steps
notes-first-steps = The shortest way passes no jewel, and the step budget allows one detour. Raise it, or erase a wall, and watch the route change.
example-past-the-exit = Past the exit
notes-past-the-exit = A route may cross the exit and come back to it. A player who stops there misses the richest jewel.
notes-one-step-short = Impossible is not a score of 0. Turn on What If to see each wall whose removal would save this maze.
example-greedy-trap = Tempting trap
notes-greedy-trap = The nearest jewel and the richest both lure you left, but the three modest ones on the right are worth more together.
example-think-twice = Think twice
notes-think-twice = Twice, the tempting jewel is the wrong one. Point at the sentence under the level to see the tempting route.
example-long-way-round = Long way round
notes-long-way-round = The exit is a few cells from the start, yet the best route tours the whole maze. Point at a hollow jewel in the list to see what taking it would cost.
example-the-vault = The vault
notes-the-vault = The most that the judge allows: 50 by 50 with ten jewels. Only one choice of them is best, and no simple rule finds it.
example-room-for-doubt = Room for doubt
notes-room-for-doubt = Open Score by Step Budget: its green dots show how few step budgets keep the puzzle fair.
example-against-every-instinct = Against every instinct
notes-against-every-instinct = One best choice among nine jewels. Press P and try it before you look at the route.


example-nine-levels = The Nine Levels
example-level = Level { $level }
notes-nine-levels = Press P to play it with the answer hidden. Maze > Generate makes more of any level.
case-best-found-last = The best order comes last
catches-giving-up = Catches solutions that stop searching after a few hundred thousand orders.
