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

test-accepted = Accepted: { n-test-cases } in { n-test-files }.
test-stopped-after = Stopped after { n-test-files }.
test-failed = { $verdict } on test file { $file }; passed { $passed } of { n-test-files }.
test-failed-and-stopped = { $verdict } on test file { $file }; passed { $passed } of the { $run } that were run, with { $rest } not run.
test-got-nothing = expected "{ $expected }", got nothing
test-got-other = expected "{ $expected }", got "{ $got }"
test-end-of-output = the end
test-difference = line { $line }: expected { $wanted }, got { $got }
test-spacing = The spacing is wrong at { $difference }. Print one blank line between test cases and none after the last.
test-other-output = The answers are right, but there is other output, such as "{ $line }". Take debug prints out, or send them to standard error.
test-idle = The program sat waiting without working, and was stopped.
test-flood = The program printed far too much, and was stopped. Is a debug print left in?
test-freopen = If it calls freopen or opens a file, take that out.
test-printed-nothing = The program printed nothing. { test-freopen }
test-read-nothing = The program seems not to have read its standard input. { test-freopen }
test-stderr =
    Standard error ends:
    { $lines }
test-left-processes = The program left processes running; they were stopped.
test-flaky = This is flaky: the same input went otherwise when run again. Look for unset memory, chance, or a time close to the limit.
test-slow-together = No test case is too slow alone. The slowest takes { $seconds } s.
test-cost = The costliest test file took { $usage }.
test-cost-over-hdu = { test-cost } { test-over-hdu }
n-test-files = { $files ->
        [one] 1 test file
       *[other] { $files } test files
    }
n-test-cases = { $cases ->
        [one] 1 test case
       *[other] { $cases } test cases
    }
test-case = Test case { $number }
test-case-named = { test-case } ({ $name })
test-file-verdict = Test file { $file }: { $verdict }
test-failed-every-file = { $verdict } on every one of the { $files } test files.
test-given-up = It was stopped after its second time-out.
test-other-words = The words differ at { $difference }.
test-i64-format = %I64d works only on Windows judges; here it reads a narrower number, and prints one padded to 64 columns. Use %lld.
test-old-dialect = It compiled only in HDU's older dialect ({ $standard }), and other judges may refuse it for this: { $reason }
test-warnings = The compiler warned:
    { $output }
compiler-output-cut = { $output }
    (Cut short: the compiler wrote { $all } lines.)
test-slow-on-worst-cases = The answers that it gave are right. It is too slow only on the worst cases, which have ten jewels in reach: count how much work it does there.
test-slow = The answers that it gave are right, but on some test files it is too slow or never ends. Look for a loop that cannot end, or for work that is done many times over.
test-over-hdu = That would not fit HDU's { $limits }.
test-too-slow-on = It is too slow, or never ends, on test file { $file }.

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
cause-stale-state = It is right on each test case alone, so something is left over from the one before: clear it.
cause-swapped-sides = It reads the width and the height in the wrong order: the width comes first.
cause-fixed-words = Its numbers are right, but not the fixed words. Print exactly "Case 1:", and then "The best score is 7." or "Impossible".

## Stress tests

stress-tried = { n-test-files } ({ n-test-cases }) in { $seconds } s
stress-passed = No failure after { $tried }.
stress-stopped = Stopped with no failure after { $tried }.
stress-flaky = Flaky: a failure did not repeat, after { $tried }.
stress-failed = { $verdict } after { $tried }.
stress-failed-and-shrunk = { $verdict } after { $tried }; shrunk to { $size }.
stress-size = { n-test-cases }, { n-cells }
stress-shrinking = Shrinking: down to { $size }
stress-searching = Searching: { n-test-files } passed
counterexample-name =
    { $parts ->
        [1] Counterexample
       *[other] Counterexample, part { $number } of { $parts }
    }
counterexample-notes = Found by a stress test with seed { $seed }.
stress-accepted = Accepted: no failure on the contest tests or on random ones, after { $tried }.

## Errors

test-cannot-start = cannot run { $program }: { $cause }; give the path of a source file or a program, such as ./solution
test-no-program = { test-cannot-start }
test-no-compiler = { $compiler } is not on the PATH; install it, or give a program that is compiled already
test-lost-touch = lost touch with the program: { $cause }
verdict-not-judged = Not judged
verdict-no-failure = No failure
test-broken-compiler = the compiler fails on an empty program too, so the fault is in how it is installed or in its flags, not in the solution:
    { $output }
test-broken-runtime = an empty program crashes too, so the fault is in this computer or in the flags, not in the solution:
    { $output }
test-compiler-stopped = the compiler was stopped, since it passed 30 s of work, 1 GB of memory or 64 MB of files
test-busy-machine = this computer is too busy to time the program; close other work and try again

## Crashes

crash-bad-memory = It used memory that is not its own (a segmentation fault). Look for an index outside its array, or a function that ends without a return.
crash-stack-overflow = Its stack of { $megabytes } MB overflowed. Look for recursion that never ends, or a huge local array.
crash-division = It divided by zero.
crash-aborted = It aborted: an assertion failed, an exception was not caught, or it wrote past the end of an array.
crash-bad-instruction = It reached code that should be unreachable. Look for a function that ends without a return.
crash-exit-status = It ended with exit status { $status }, and a judge wants 0.
crash-other = It was ended by the system ({ $status }).
crash-exception = It stopped with an exception: { $line }
crash-exception-at = It stopped with an exception in { $file }, line { $number }: { $line }
fault-at-line = { $file }, line { $line }: { $fault }.
fault-index = index { $index } is outside an array of { $length }
fault-outside-array = it reads or writes outside an array
fault-empty = it takes an element from an empty container
fault-aborted = an assertion fails, or an exception is not caught
fault-division = it divides by zero
fault-stack = the stack overflows
fault-bad-memory = it uses memory that is not its own
fault-overflow = { $sum } does not fit its type
fault-no-return = a function ends without a return
clue-never = It never counts { $letter }.
clue-missing = On the smallest input that it fails, the missing { $amount } is { $letter }'s value.
clue-extra = On the smallest input that it fails, the extra { $amount } is { $letter }'s value.
clue-left-over = The extra { $amount } is { $letter }'s value in the case before.

## Grading a class

column-solution = Solution
column-verdict = Verdict
column-passed = Passed of { $files }
column-seconds = Seconds
column-megabytes = MB
column-hint = Cause or hint
grade-summary = Accepted { $accepted } of { $solutions ->
        [one] 1 solution
       *[other] { $solutions } solutions
    }.
grade-summary-not-judged = { grade-summary } Not judged: { $others }.
grade-unfinished = Judged { $graded } of { $solutions } solutions, and accepted { $accepted }.
grade-unreadable = cannot read { $path }: { $cause }
grade-no-sources = there is no .cpp, .c, .java, .py or .rs file in { $paths }
grade-left-out = left out what is not a source file: { $names }
column-failed-files = Failed files
grade-empty-folder = there is no .cpp, .c, .java, .py or .rs file in this folder
grade-link = it is a link, and links in a student's folder are not followed; hand in the file itself
grade-packed = { $path } cannot be unpacked here; unpack it, or hand it in as a zip
grade-file-too-large = it is larger than the limit of 1 MB
grade-too-large = { $path } holds more than 100,000 files or 512 MB; grade it in parts

## Hints

test-close = A run came within a third of the time limit of { $seconds } s, so it was repeated and its best time counts. That is close: another computer may decide otherwise.
test-out-of-memory = It needed more than its { $megabytes } MB. Look for a huge array, a queue that grows without end, or recursion that never ends.
test-wrote-too-much = It wrote more than 64 MB of files, and was stopped. Is a debug log left in?
test-not-one-program = { $folder } holds { $programs } programs, and not one; name a source file, or use grade
hint-python-2 = It is written in Python 2, and is run in Python 3. Use print(…), input and range.
hint-not-utf-8 = { $file } is not saved as UTF-8, and the compiler fails on that. Save it as UTF-8, and keep full-width signs out of the code.
hint-denied = It was stopped from doing something that a solution may not do: opening a file outside its own folder, using the network or starting a program.
hint-outside-path = It names { $path }, and a solution may not open files outside its own folder. Take out any freopen, and use standard input and output.

## Confinement

sandbox-missing = solutions cannot be confined on this computer, so none was run: { $cause }
sandbox-did-not-start = a confined program did not start ({ $detail })
sandbox-partial = a confined program can still { $gaps }
gap-write = write outside its folder
gap-read = read your files
gap-network = use the network
sandbox-off = Solutions ran unconfined, with all of the user's rights.
sandbox-partly-off = Solutions ran only partly confined: they could { $gaps }.

## A student's report

report-not-judged = Not judged: { $cause }.
report-failed-files = Failed test files: { $files }
report-file-subject = { $file } ({ $subject })
subject-tricky = tricky cases
subject-carried = state left from the case before
subject-rules = the rules
subject-edges = the edges of the grid
subject-narrow = narrow grids
subject-budgets = small and huge budgets
subject-scores = huge scores
subject-small = small random mazes
subject-longest = the longest ways
subject-widest = the widest search
subject-greed = traps for greed
subject-ten = a choice among ten jewels
subject-exact = a budget met exactly
subject-short = a budget one step short
subject-large = large random mazes
subject-reach = ten jewels in reach
subject-walled = a walled-off jewel
subject-far = a distant exit
subject-no-exit = a walled-off exit
subject-one = a file of one case
report-input =
    It fails on this input:
    { $input }
report-input-slow =
    It runs out of time on this input:
    { $input }
report-input-file = It fails on the input in { $file }.
report-input-file-slow = It runs out of time on the input in { $file }.
report-expected =
    The expected output:
    { $expected }
report-actual =
    The actual output:
    { $actual }
report-no-output = The actual output is empty.
