## Verdicts. The command line prints everything in this file too.

verdict-accepted = Accepted
verdict-presentation = Presentation error
verdict-wrong = Wrong answer
verdict-time = Time limit exceeded
verdict-memory = Memory limit exceeded
verdict-output = Output limit exceeded
verdict-crash = Crash
verdict-compile = Compile error

## The result of a test

n-runs =
    { $runs ->
        [one] 1 run
       *[other] { $runs } runs
    }
trial-accepted = Accepted: { n-mazes } in { n-runs }.
trial-stopped-after = Stopped after { n-runs }.
trial-failed = { $verdict }: failed { $blamed } of { n-mazes }.
maze-numbers = Mazes { $first }–{ $last }
trial-got-nothing = expected "{ $expected }", got nothing
trial-got-other = expected "{ $expected }", got "{ $got }"
trial-end-of-output = the end
trial-difference = line { $line }: expected { $wanted }, got { $got }
trial-spacing = The spacing is wrong at { $difference }. Print one blank line between cases and none after the last.
trial-other-output = The answers are right, but there is other output, such as "{ $line }". Take debug prints out, or send them to standard error.
trial-idle = The program sat waiting without working, and was stopped.
trial-flood = The program printed far too much, and was stopped. Is a debug print left in?
trial-crashed = The program ended with { $status }.
trial-freopen = If it calls freopen or opens a file, take that out.
trial-printed-nothing = The program printed nothing. { trial-freopen }
trial-read-nothing = The program seems not to have read its standard input. { trial-freopen }
trial-stderr =
    Standard error ends:
    { $lines }
trial-left-processes = The program left processes running; they were stopped.
trial-flaky = This is flaky: the same input went otherwise when run again. Look for unset memory, chance, or a time close to the limit.
trial-slow-together = No case is too slow alone. The slowest takes { $seconds } s.
trial-cost = The costliest run took { $usage }.
trial-cost-over-hdu = { trial-cost } That would not fit HDU's { $limits } (Java gets twice as much).

## Likely causes

likely-cause = Likely cause: { $cause }
cause-exit-blocks = It never walks through the exit, though a route may pass it and come back.
cause-start-blocks = It never walks back through the start, which is floor like any other.
cause-jewels-block = It treats other jewels as walls, though a route may pass a jewel again.
cause-budget-off-by-one = Its budget is off by one. A route may take exactly L steps: check < against <=.
cause-zero-is-impossible = It prints Impossible for a score of 0, though the exit can be reached.
cause-outside-is-floor = It steps off the grid. A maze need not have a border: check the bounds.
cause-small-infinity = It takes what is walled off to be merely far away: its number for "no way" is too small.
cause-overflow = A distance, the budget or the score wraps round: use a wider type, and never add to the largest number.
cause-greedy = It chooses jewels greedily, which misses the best score. Try every choice of jewels.
cause-stale-state = It is right on each case alone, so something is left over from the case before: clear it.

## Stress tests

n-inputs =
    { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    }
stress-tried = { n-inputs } ({ n-cases }) in { $seconds } s
stress-passed = No failure after { $tried }.
stress-stopped = Stopped with no failure after { $tried }.
stress-flaky = Flaky: a failure did not repeat, after { $tried }.
stress-failed = { $verdict } after { $tried }.
stress-failed-and-shrunk = { $verdict } after { $tried }; shrunk to { $size }.
stress-size = { n-cases }, { n-cells }
stress-shrinking = Shrinking: down to { $size }
stress-searching = Searching: { n-inputs } passed
counterexample-name =
    { $parts ->
        [1] Counterexample
       *[other] Counterexample, part { $number } of { $parts }
    }
counterexample-notes = Found by a stress test with seed { $seed }.

## Errors

trial-cannot-start = cannot run { $program }: { $cause }; give the path of a source file or a program, such as ./solution
trial-no-program = { trial-cannot-start }
trial-no-compiler = { $compiler } is not on the PATH; install it, or give a program that is compiled already
trial-compile-error =
    compile error
    { $output }
trial-lost-touch = lost touch with the program: { $cause }
