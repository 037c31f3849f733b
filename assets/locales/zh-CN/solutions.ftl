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

n-runs = { $runs } 次
trial-accepted = 答案正确：{ n-mazes }，共运行 { n-runs }。
trial-stopped-after = 运行 { n-runs }后已停止。
trial-failed = { $verdict }：{ n-mazes }中有 { $blamed } 个未通过。
maze-numbers = 迷宫 { $first }–{ $last }
trial-got-nothing = 应输出“{ $expected }”，实际没有输出
trial-got-other = 应输出“{ $expected }”，实际输出“{ $got }”
trial-end-of-output = 输出结束
trial-difference = 第 { $line } 行：应为{ $wanted }，实际为{ $got }
trial-spacing = 空白有误，见{ $difference }。请在各组之间输出一个空行，最后一组之后不要输出空行。
trial-other-output = 答案是对的，但还有其他输出，例如“{ $line }”。请删除调试输出，或把它写到标准错误。
trial-idle = 程序一直在等待而没有运行，已被终止。
trial-flood = 程序输出过多，已被终止。是否忘了删除调试输出？
trial-crashed = 程序异常结束（{ $status }）。
trial-freopen = 如果它调用了 freopen 或打开了文件，请删除这部分。
trial-printed-nothing = 程序没有任何输出。{ trial-freopen }
trial-read-nothing = 程序似乎没有读取标准输入。{ trial-freopen }
trial-stderr =
    标准错误的末尾是：
    { $lines }
trial-left-processes = 程序留下了仍在运行的进程，已将其终止。
trial-flaky = 结果不稳定：同一输入再次运行时结果不同。请检查是否有未初始化的内存、随机因素，或用时接近时限。
trial-slow-together = 每组数据单独运行都不超时，最慢的一组用时 { $seconds } 秒。
trial-cost = 单次运行最多用了 { $usage }。
trial-cost-over-hdu = { trial-cost }这超过了 HDU 的限制 { $limits }（Java 的限制加倍）。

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
cause-greedy = 程序用贪心法选择宝石，得不到最高分。请枚举宝石的所有组合。
cause-stale-state = 每组数据单独运行都正确，说明上一组的状态有残留，请在每组开始时清空。

## Stress tests

n-inputs = { $inputs } 份输入
stress-tried = 在 { $seconds } 秒内运行了 { n-inputs }（{ n-cases }）
stress-passed = { $tried }，没有发现错误。
stress-stopped = 已停止。{ $tried }，没有发现错误。
stress-flaky = 结果不稳定：有一次错误无法重现。{ $tried }。
stress-failed = { $verdict }。{ $tried }。
stress-failed-and-shrunk = { $verdict }。{ $tried }，出错的输入已缩小到 { $size }。
stress-size = { n-cases }、{ n-cells }
stress-shrinking = 正在缩小输入：还剩 { $size }
stress-searching = 正在对拍：已通过 { n-inputs }
counterexample-name =
    { $parts ->
        [1] 反例
       *[other] 反例（{ $number }/{ $parts }）
    }
counterexample-notes = 对拍时发现，随机种子为 { $seed }。

## Errors

trial-cannot-start = 无法运行 { $program }（{ $cause }），请输入源文件或可执行程序的路径
trial-no-program = 找不到 { $program }，请输入源文件或可执行程序的路径
trial-no-compiler = 在 PATH 中找不到 { $compiler }，请先安装，或选择已编译好的程序
trial-compile-error =
    编译错误
    { $output }
trial-lost-touch = 与程序失去联系：{ $cause }
