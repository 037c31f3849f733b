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

trial-accepted = Accepted: { n-test-cases } in { n-test-files }.
trial-stopped-after = Stopped after { n-test-files }.
trial-failed = { $verdict } on test file { $file }; passed { $passed } of { n-test-files }.
trial-got-nothing = expected "{ $expected }", got nothing
trial-got-other = expected "{ $expected }", got "{ $got }"
trial-end-of-output = the end
trial-difference = line { $line }: expected { $wanted }, got { $got }
trial-spacing = The spacing is wrong at { $difference }. Print one blank line between test cases and none after the last.
trial-other-output = The answers are right, but there is other output, such as "{ $line }". Take debug prints out, or send them to standard error.
trial-idle = The program sat waiting without working, and was stopped.
trial-flood = The program printed far too much, and was stopped. Is a debug print left in?
trial-freopen = If it calls freopen or opens a file, take that out.
trial-printed-nothing = The program printed nothing. { trial-freopen }
trial-read-nothing = The program seems not to have read its standard input. { trial-freopen }
trial-stderr =
    Standard error ends:
    { $lines }
trial-left-processes = The program left processes running; they were stopped.
trial-flaky = This is flaky: the same input went otherwise when run again. Look for unset memory, chance, or a time close to the limit.
trial-slow-together = No test case is too slow alone. The slowest takes { $seconds } s.
trial-cost = The costliest test file took { $usage }.
trial-cost-over-hdu = { trial-cost } { trial-over-hdu }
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
trial-failed-every-file = { $verdict } on every one of the { $files } test files.
trial-given-up = It was stopped after its second time-out.
trial-other-words = The words differ at { $difference }.
trial-i64-format = %I64d works only on Windows judges; here it reads a narrower number, and prints one padded to 64 columns. Use %lld.
trial-old-dialect = It compiled only in HDU's older dialect ({ $standard }, with what Windows compilers allow). Other judges may refuse it.
trial-warnings = The compiler warned:
    { $output }
compiler-output-cut = { $output }
    (Cut short: the compiler wrote { $all } lines.)
trial-slow-on-worst-cases = Its answers are right, and it is too slow only on the worst cases.
trial-slow = Its answers are right, but on some test files it is too slow or never ends.
trial-how-to-be-quick = To be quicker, drop an order of jewels as soon as the exit is out of reach, or keep only the fewest steps for each set of jewels and last jewel (a bitmask DP).
trial-over-hdu = That would not fit HDU's { $limits }.
trial-too-slow-on = It is too slow, or never ends, on test file { $file }.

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

trial-cannot-start = cannot run { $program }: { $cause }; give the path of a source file or a program, such as ./solution
trial-no-program = { trial-cannot-start }
trial-no-compiler = { $compiler } is not on the PATH; install it, or give a program that is compiled already
trial-lost-touch = lost touch with the program: { $cause }
verdict-not-judged = Not judged
verdict-no-failure = No failure
trial-broken-compiler = the compiler fails on an empty program too, so the fault is in how it is installed or in its flags, not in the solution:
    { $output }
trial-compiler-stopped = the compiler was stopped, since it passed 30 s of work, 1 GB of memory or 64 MB of files
trial-busy-machine = this computer is too busy to time the program; close other work and try again

## Crashes

crash-bad-memory = It used memory that is not its own (a segmentation fault). Look for an index outside its array, or a function that ends without a return.
crash-stack-overflow = Its stack of { $megabytes } MB overflowed. Look for recursion that never ends, or a huge local array.
crash-division = It divided by zero.
crash-aborted = It aborted: an assertion failed, an exception was not caught, or it wrote past the end of an array.
crash-bad-instruction = It reached code that should be unreachable. Look for a function that ends without a return.
crash-exit-status = It ended with exit status { $status }, and a judge wants 0.
crash-other = It was ended by the system ({ $status }).
crash-exception = It stopped with an exception: { $line }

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
grade-unfinished = Judged { $graded } of { $solutions } solutions, and accepted { $accepted }.
grade-unreadable = cannot read { $path }: { $cause }
grade-no-sources = there is no .cpp, .c, .java, .py or .rs file in { $paths }
grade-left-out = left out what is not a source file: { $names }
column-failed-files = Failed files
grade-empty-folder = there is no .cpp, .c, .java, .py or .rs file in this folder
grade-link = it is a link, and links in a student's folder are not followed; hand in the file itself
grade-file-too-large = it is larger than the limit of 1 MB
grade-too-large = { $path } holds more than 100,000 files or 512 MB; grade it in parts

## Hints

trial-close = A run came within a third of the time limit of { $seconds } s, so it was repeated and its best time counts. That is close: another computer may decide otherwise.
trial-out-of-memory = It needed more than its { $megabytes } MB. Look for a huge array, a queue that grows without end, or recursion that never ends.
trial-wrote-too-much = It wrote more than 64 MB of files, and was stopped. Is a debug log left in?
trial-not-one-program = { $folder } holds { $programs } programs, and not one; name a source file, or use grade
hint-python-2 = It is written in Python 2, and is run in Python 3. Use print(…), input and range.
hint-not-utf-8 = { $file } is not saved as UTF-8, and the compiler fails on that. Save it as UTF-8, and keep full-width signs out of the code.
hint-denied = It was stopped from doing something that a solution may not do: opening a file outside its own folder, using the network or starting a program.
hint-outside-path = It names { $path }, and a solution may not open files outside its own folder. Take out any freopen, and use standard input and output.

## Confinement

sandbox-missing = solutions cannot be confined on this computer, so none was run: { $cause }
sandbox-did-not-start = a confined program did not start ({ $detail })
sandbox-leaks = a confined program could write outside its folder
sandbox-off = Solutions ran unconfined, with all of the user's rights.
sandbox-gaps-on-windows = On Windows, a confined solution can still read files and use the network.

## A student's report

report-not-judged = Not judged: { $cause }.
report-failed-files = Failed test files: { $files }
report-input =
    It fails on this input:
    { $input }
report-expected =
    The expected output:
    { $expected }
report-actual =
    The actual output:
    { $actual }
report-no-output = The actual output is empty.
