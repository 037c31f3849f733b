## Verdicts. The command line prints everything in this file too.

verdict-accepted = 答案正确
verdict-presentation = 格式错误
verdict-wrong = 答案错误
verdict-time = 时间超限
verdict-memory = 内存超限
verdict-output = 输出超限
verdict-crash = 运行错误
verdict-compile = 编译错误

## The result of a test

test-accepted = 通过：{ n-test-files }，共 { n-test-cases }。
test-stopped-after = 已在 { n-test-files }后停止。
test-failed = 测试点 { $file }：{ $verdict }；{ n-test-files }中通过 { $passed } 个。
test-failed-and-stopped = 测试点 { $file }：{ $verdict }；已运行的 { $run } 个测试点中通过 { $passed } 个，另有 { $rest } 个未运行。
test-got-nothing = 应输出“{ $expected }”，实际没有输出
test-got-other = 应输出“{ $expected }”，实际输出“{ $got }”
test-end-of-output = 输出结束
test-difference = 第 { $line } 行：应为{ $wanted }，实际为{ $got }
test-spacing = 空格或空行有误（{ $difference }）。每两组数据之间输出一个空行，最后一组之后不要输出。
test-other-output = 答案是对的，但还有其他输出，例如“{ $line }”。请删除调试输出，或把它写到标准错误。
test-idle = 程序一直在等待而没有运行，已被终止。
test-flood = 程序输出过多，已被终止。是否忘了删除调试输出？
test-freopen = 如果它调用了 freopen 或打开了文件，请删除这部分。
test-printed-nothing = 程序没有任何输出。{ test-freopen }
test-read-nothing = 程序似乎没有读取标准输入。{ test-freopen }
test-stderr =
    标准错误的末尾是：
    { $lines }
test-left-processes = 程序留下了仍在运行的进程，已将其终止。
test-flaky = 结果不稳定：同一输入再次运行时结果不同。请检查是否有未初始化的内存、随机因素，或用时接近时限。
test-slow-together = 单独运行时每组数据都不超时，最慢的一组用时 { $seconds } 秒。
test-cost = 开销最大的测试点用了 { $usage }。
test-cost-over-hdu = { test-cost }{ test-over-hdu }
n-test-files = { $files } 个测试点
n-test-cases = { $cases } 组数据
test-case = 第 { $number } 组数据
test-case-named = { test-case }（{ $name }）
test-file-verdict = 测试点 { $file }：{ $verdict }
test-failed-every-file = 全部 { $files } 个测试点均为{ $verdict }。
test-given-up = 第二次超时后已停止评测。
test-other-words = 文字不同（{ $difference }）。
test-i64-format = %I64d 只适用于 Windows 评测机；在这里它读入的整数更窄，输出则补齐到 64 列。请改用 %lld。
test-old-dialect = 程序只能按 HDU 的旧式写法（{ $standard }）编译，在其他评测系统上可能编译失败，原因是：{ $reason }
test-warnings = 编译器警告：
    { $output }
compiler-output-cut = { $output }
    （已截断：编译器共输出 { $all } 行。）
test-slow-on-worst-cases = 程序给出的答案都正确，只是在极限数据上超时。这些数据中十颗宝石都能走到，请估算此时的运算量。
test-slow = 程序给出的答案都正确，但在部分测试点上超时。请检查是否有死循环或大量重复计算。
test-over-hdu = 这超出了 HDU 的 { $limits } 限制。
test-too-slow-on = 在测试点 { $file } 上超时（太慢或无法结束）。

## Likely causes

likely-cause = 可能的原因：{ $cause }
cause-exit-blocks = 程序从不穿过出口，但路线可以先经过出口再回来。
cause-start-blocks = 程序从不再次经过起点，但起点和其他空地一样可以通行。
cause-jewels-block = 程序把其他宝石当成了墙，但路线可以再次经过宝石。
cause-budget-off-by-one = 步数上限差了一。路线可以恰好走 L 步，请检查 < 与 <=。
cause-zero-is-impossible = 得分为 0 时程序输出了 Impossible，但出口是可以到达的。
cause-outside-is-floor = 程序走出了迷宫。迷宫四周不一定有墙，请检查边界。
cause-small-infinity = 程序把走不到的地方当成了只是很远：表示“不可达”的数太小。
cause-overflow = 距离、步数上限或得分溢出了。请使用更宽的整数类型，也不要在最大值上再做加法。
cause-greedy = 程序用贪心法选择宝石，拿不到最高得分。请枚举宝石的所有组合。
cause-stale-state = 单独运行每组数据都正确，说明上一组的状态没有清空。
cause-swapped-sides = 宽和高读反了：先给出的是宽。
cause-fixed-words = 数字正确，但固定文字有误。请严格输出“Case 1:”，再输出“The best score is 7.”或“Impossible”。

## Stress tests

stress-tried = { n-test-files }（{ n-test-cases }，{ $seconds } 秒）
stress-passed = { $tried }，没有发现错误。
stress-stopped = 已停止。{ $tried }，没有发现错误。
stress-flaky = 结果不稳定：有一次错误无法重现。{ $tried }。
stress-failed = { $verdict }。{ $tried }。
stress-failed-and-shrunk = { $verdict }。{ $tried }，未通过的输入已缩小到 { $size }。
stress-size = { n-test-cases }，{ n-cells }
stress-shrinking = 正在缩小输入：还剩 { $size }
stress-searching = 正在搜索：已通过 { n-test-files }
counterexample-name =
    { $parts ->
        [1] 反例
       *[other] 反例（{ $number }/{ $parts }）
    }
counterexample-notes = 对拍时发现，随机种子为 { $seed }。
stress-accepted = 通过：竞赛数据和随机数据均未出错，共 { $tried }。

## Errors

test-cannot-start = 无法运行 { $program }（{ $cause }），请输入源文件或可执行程序的路径
test-no-program = 找不到 { $program }，请输入源文件或可执行程序的路径
test-no-compiler = 在 PATH 中找不到 { $compiler }，请先安装，或选择已编译好的程序
test-lost-touch = 与程序失去联系：{ $cause }
verdict-not-judged = 未评测
verdict-no-failure = 未出错
test-broken-compiler = 编译器连空程序也无法编译，问题出在它的安装或编译选项，而不在程序：
    { $output }
test-broken-runtime = 空程序同样会崩溃，因此问题出在这台电脑或编译选项上，而不在这份程序：
    { $output }
test-compiler-stopped = 编译器运行超过 30 秒、占用超过 1 GB 内存或写入超过 64 MB，已被终止
test-busy-machine = 这台电脑太忙，无法为程序计时；请关闭其他任务后重试

## Crashes

crash-bad-memory = 程序访问了不属于它的内存（段错误）。请检查数组下标是否越界，或函数是否缺少 return。
crash-stack-overflow = { $megabytes } MB 的栈溢出了。请检查是否有无限递归或过大的局部数组。
crash-division = 程序发生了除以零的错误。
crash-aborted = 程序异常中止：断言失败、异常未捕获，或写入越界。
crash-bad-instruction = 程序执行到了不应到达的代码。请检查函数是否缺少 return。
crash-exit-status = 程序的退出码是 { $status }，而评测系统要求为 0。
crash-other = 程序被系统终止（{ $status }）。
crash-exception = 程序因异常而终止：{ $line }
crash-exception-at = 程序在 { $file } 第 { $number } 行因异常而终止：{ $line }
fault-at-line = { $file } 第 { $line } 行：{ $fault }。
fault-index = 下标 { $index } 越界（数组长度为 { $length }）
fault-outside-array = 数组访问越界
fault-empty = 从空容器中取元素
fault-aborted = 断言失败，或异常未被捕获
fault-division = 除以零
fault-stack = 栈溢出
fault-bad-memory = 非法访问内存
fault-overflow = { $sum } 超出了类型的范围
fault-no-return = 函数执行到末尾仍没有 return
clue-never = 程序从不计入宝石 { $letter }。
clue-missing = 在未通过的最小输入上，少算的 { $amount } 分正是宝石 { $letter } 的分值。
clue-extra = 在未通过的最小输入上，多算的 { $amount } 分正是宝石 { $letter } 的分值。
clue-left-over = 多算的 { $amount } 分正是上一组数据中宝石 { $letter } 的分值。

## Grading a class

column-solution = 程序
column-verdict = 结果
column-passed = 通过（共 { $files }）
column-seconds = 秒
column-megabytes = MB
column-hint = 原因或提示
grade-summary = { $solutions } 份程序中有 { $accepted } 份通过。
grade-summary-not-judged = { grade-summary }另有 { $others } 份未评测。
grade-unfinished = 已评测 { $solutions } 份程序中的 { $graded } 份，{ $accepted } 份通过。
grade-unreadable = 无法读取 { $path }：{ $cause }
grade-no-sources = { $paths } 中没有 .cpp、.c、.java、.py 或 .rs 文件
grade-left-out = 已跳过非源代码文件：{ $names }
column-failed-files = 未通过
grade-empty-folder = 这个文件夹中没有 .cpp、.c、.java、.py 或 .rs 文件
grade-link = 这是一个链接，学生文件夹中的链接不会被读取；请提交文件本身
grade-packed = 无法解压 { $path }，请先解压，或改交 zip 文件
grade-file-too-large = 文件超过了 1 MB 的上限
grade-too-large = { $path } 中的文件超过 100,000 个，或总大小超过 512 MB；请分批批改

## Hints

test-close = 用时接近时限（{ $seconds } 秒），因此重新运行并取最快的一次。换一台电脑，结果可能不同。
test-out-of-memory = 程序需要的内存超过了 { $megabytes } MB。请检查是否有过大的数组、无限增长的队列或不会结束的递归。
test-wrote-too-much = 程序写入的文件超过 64 MB，已被终止。是否忘了删除调试日志？
test-not-one-program = { $folder } 中有 { $programs } 个程序，而不是一个；请指定源文件，或使用 grade
hint-python-2 = 这是 Python 2 的写法，而运行时用的是 Python 3。请改用 print(…)、input 和 range。
hint-not-utf-8 = { $file } 不是 UTF-8 编码，因此无法编译。请另存为 UTF-8，并且不要在代码中使用全角符号。
hint-denied = 程序试图执行不允许的操作，已被阻止：打开自己文件夹以外的文件、使用网络或启动其他程序。
hint-outside-path = 程序用到了 { $path }，但不能打开自己文件夹以外的文件。请删除 freopen，改用标准输入和标准输出。

## Confinement

sandbox-missing = 这台电脑无法隔离运行程序，因此没有运行任何程序：{ $cause }
sandbox-did-not-start = 隔离的程序未能启动（{ $detail }）
sandbox-partial = 隔离的程序仍能{ $gaps }
gap-write = 写入自己文件夹以外的地方
gap-read = 读取你的文件
gap-network = 使用网络
sandbox-off = 程序未经隔离，以当前用户的全部权限运行。
sandbox-partly-off = 程序只受到部分隔离，仍能{ $gaps }。

## A student's report

report-not-judged = 未评测：{ $cause }。
report-failed-files = 未通过的测试点：{ $files }
report-file-subject = { $file }（{ $subject }）
subject-tricky = 易错情形
subject-carried = 上一组数据的残留
subject-rules = 基本规则
subject-edges = 迷宫的边界
subject-narrow = 狭长的迷宫
subject-budgets = 很小和很大的步数上限
subject-scores = 很大的得分
subject-small = 随机的小迷宫
subject-longest = 最长的路线
subject-widest = 分支最多的搜索
subject-greed = 贪心法的反例
subject-ten = 十颗宝石的取舍
subject-exact = 步数恰好够
subject-short = 步数恰好差一步
subject-large = 随机的大迷宫
subject-reach = 十颗宝石都能拿到
subject-walled = 被墙隔开的宝石
subject-far = 很远的出口
subject-no-exit = 被墙隔开的出口
subject-one = 只有一组数据
report-input =
    程序在这组输入上出错：
    { $input }
report-input-slow =
    程序在这组输入上超时：
    { $input }
report-input-file = 程序在 { $file } 中的输入上出错。
report-input-file-slow = 程序在 { $file } 中的输入上超时。
report-expected =
    标准答案：
    { $expected }
report-actual =
    实际输出：
    { $actual }
report-no-output = 实际输出为空。
