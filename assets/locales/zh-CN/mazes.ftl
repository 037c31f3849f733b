## The names of test cases

case-exact-budget = 恰好用完步数
case-one-short = 差一步
case-beyond-exit = 出口后面的宝石
case-walled-off-exit = 被隔开的出口
case-huge-budget = 被隔开且步数极大
case-zero = 得分为 0
case-no-border = 没有外墙
case-one-row = 只有一行
case-one-column = 只有一列
case-jewel-twice = 两次经过同一宝石
case-ten-jewels = 十颗宝石
case-one-after-ten = 十颗之后只有一颗
case-largest = 50 × 50，步数充裕
case-all-in-reach = 全部可以拿到
case-jewel-walled-off = 一颗宝石被隔开
case-long-way-home = 出口很远
case-exit-walled-off = 出口被隔开
case-one-step = 一组数据，一步
case-random = 随机数据
case-before = 前一组
case-after = 后一组
case-rule = 规则检查
case-diagonal = 对角相邻
case-at-edge = 位于边界
case-across-edge = 跨越边界
case-budget = 步数上限 { $budget }
case-walled-off = 被墙隔开
case-more-steps-than-cells = 步数多于格数
case-total = 分值总和 { $total }
case-longest = 最长的路
case-widest = 最宽的搜索
case-greed = 贪心不够
case-just-enough = 刚好够
case-just-short = 刚好不够

## The notes of test cases

catches-exact-budget = 针对不接受恰好用完步数的路线的程序。
catches-extra-step = 针对多允许了一步的程序。
catches-stop-at-exit = 针对一到出口就停下的程序。
catches-unmeasured = 针对把未求出的距离当成 0 的程序。
catches-wrapping-infinity = 针对表示“不可达”的数太小或相加后溢出的程序。
catches-small-infinity = 针对表示“不可达”的数太小的程序。
catches-zero = 针对把得分为 0 当成无解的程序。
catches-outside = 针对走出迷宫边界的程序。
catches-swapped-sides = 针对把宽和高读反的程序。
catches-double-count = 针对重复计算宝石或从不重走格子的程序。
catches-small-tables = 针对数组开得太小的程序。
catches-old-values = 针对沿用上一组分值的程序。
catches-all-orders = 针对拿到全部宝石后仍继续枚举顺序的程序。
catches-no-early-stop = 针对拿到全部宝石后仍继续搜索的程序。
catches-weak-early-stop = 针对只在拿到全部宝石时才剪枝的程序。
catches-no-look-ahead = 针对枚举所有顺序却不按到出口的距离剪枝的程序。
catches-late-give-up = 针对试完所有顺序或状态才判定无解的程序。
catches-last-blank-line = 针对在最后一组之后输出空行的程序。
catches-anything = 针对在意想不到之处出错的程序。
catches-kept-for-next = 针对把{ $kept }留给下一组的程序。
catches-kept-from-last = 针对沿用上一组{ $kept }的程序。
kept-values = 分值
kept-distances = 距离
kept-grid = 地图
kept-score = 最高得分
catches-diagonal = 针对斜着走的程序。
catches-wrapping = 针对从一侧边界绕到另一侧的程序。
catches-lost-edge = 针对漏掉最后一行或一列，或把宽高读反的程序。
catches-narrow-budget = 针对用过窄的类型保存步数上限的程序。
catches-capped-budget = 针对把步数上限截断为格数的程序。
catches-narrow-score = 针对用过窄的类型或浮点数保存得分的程序。
catches-narrow-distance = 针对用过窄的类型保存距离，或以为最多只走 2500 步的程序。
catches-small-queue = 针对队列太小或让同一格多次入队的程序。
catches-greedy = 针对使用贪心法或只向前看几步的程序。
catches-cut-short = 针对过早结束搜索或满足于较优顺序的程序。
catches-exit-blocks = 针对从不穿过出口的程序。
catches-start-blocks = 针对从不再次经过起点的程序。
catches-jewels-block = 针对途中从不穿过宝石的程序。

## The examples. Their English is that of the files in saved_mazes.

example-first-steps = 入门
notes-first-steps = 最短的路不经过任何宝石，而步数只够绕一次路。提高步数上限或擦掉一格墙，看看路线怎样变化。
example-past-the-exit = 越过出口
notes-past-the-exit = 路线可以先经过出口再回来。一到出口就停下，会错过分值最高的宝石。
notes-one-step-short = 无解不等于得 0 分。打开“改墙预览”，看看拆掉哪一格墙能让迷宫有解。
example-greedy-trap = 诱人的陷阱
notes-greedy-trap = 最近的宝石和分值最高的宝石都把你引向左边，但右边三颗不起眼的宝石加起来分值更高。
example-think-twice = 三思而行
notes-think-twice = 有两次，诱人的宝石都是错误的选择。把指针移到等级下面那句话上，就能看到诱人的路线。
example-long-way-round = 绕远路
notes-long-way-round = 出口离起点只有几格，最佳路线却要绕遍整个迷宫。把鼠标移到列表中的空心宝石上，看看拿它要付出什么代价。
example-the-vault = 宝库
notes-the-vault = 评测系统允许的最大规模：50 × 50，十颗宝石。最佳的拿法只有一种，任何简单的策略都找不到它。
example-room-for-doubt = 举棋不定
notes-room-for-doubt = 展开“得分与步数上限”，从绿点可以看出，只有很少的步数上限能让谜题保持公平。
example-against-every-instinct = 违背直觉
notes-against-every-instinct = 九颗宝石中只有一种最佳拿法。先别看路线，按 P 亲自试试。


example-nine-levels = 九个等级
example-level = { $level } 级
notes-nine-levels = 按 P 隐藏答案并试玩。用“迷宫 > 生成”可以生成任意等级的更多谜题。
case-best-found-last = 最佳顺序排在最后
catches-giving-up = 针对搜索几十万种顺序后就放弃的程序。
