### Translated from the English by a language model, and not yet checked by a native speaker.

## On paper

usual-title = 宝石迷宫
handout-rules = 从起点走到出口，每步走一格，不能斜着走。在步数用完之前，尽量多得分。可以走回头路，也可以经过出口，但每颗宝石只算一次。
handout-start = 起点
handout-exit = 出口
handout-jewel = 宝石和它的分值
handout-name = 姓名
handout-answers = 答案
n-puzzles = 共 { $puzzles } 题
n-steps = { $steps } 步
n-points = { $points } 分
points-with-sum = { n-points }（{ $sum }）
card-number = 第 { $number } 题
card-steps-and-goal = { n-steps } · 目标 { $goal } 分
card-with-level = { $level } 级 · { $task }
card-my-score = 我的得分
card-no-route = 在限定步数内到不了出口。
card-draft = 这是草稿：起点或出口还没有放好。

## Playing, on the page and in the window

play-undo = 撤销
restart = 重新开始
finish = 完成
try-again = 再试一次
play-of-goal = 分，目标 { $goal } 分
play-points = 分
play-advice = 尽量多得分，并在步数用完之前到达出口。
play-no-way = 走不到那一格。
play-too-far = 剩余步数不够。
play-out-of-reach = 你已经到不了出口了。请撤销或重新开始。
play-on-exit = 你已到达出口。请按“完成”。
play-on-exit-early = 你已到达出口。请按“完成”，或继续去拿更多宝石。
play-best = 拿到最高得分了！
play-short = 还差 { $short } 分
play-not-best = 还能得更高的分
way-too-long = { n-steps }：超出 { $excess } 步
way-with-gain = { n-steps }，+{ $gain }

## The page

page-all-puzzles = 全部题目
page-position = 第 { $number } 题，共 { $puzzles } 题
page-rules = 规则
page-play = 开始
page-walker = 你
page-next = 下一题
page-steps-left = 步可走
page-how-to-walk = 点一个格子就能走过去，也可以用方向键。
page-how-to-finish = 站在出口上时，按“完成”。
page-goal = 目标就是这道题的最高得分。
page-one-star = 到达出口
page-two-stars = 得到目标的四分之三
page-three-stars = 达到目标
page-see-all = 查看整个迷宫
page-zoom-in = 放大
page-all-finished =
    全部完成！{ $puzzles ->
        [0] 每道题都拿到了最高得分。
       *[other] 还有 { $puzzles } 题可以得更高的分。
    }
page-cannot-run = 下面是题目的图片，可以直接看图或在纸上解答。要想玩互动版，请保存此文件，用较新的浏览器（如 Chrome 或 Firefox）打开，并启用 JavaScript。

## For a screen reader

said-maze = 迷宫。用方向键行走。
said-place = 第 { $row } 行，第 { $column } 列。
said-jewel = { $value } 分的宝石
said-picked-up = 拿到 { $value } 分。
said-wall = 是墙。
said-open = 可以走的方向：{ $ways }。
said-up = 上
said-down = 下
said-left = 左
said-right = 右
said-stars =
    { $stars ->
        [0] 还没有星
       *[other] { $stars } 颗星
    }

## Hints and reasons

hint = 提示
hint-take-back = 这样走达不到目标了。请退回 { n-steps }，回到圆圈处。
take-back-steps = 退回 { n-steps }
hint-jewel-count = 最佳路线拿 { $taken } 颗宝石。你已拿到 { $held } 颗。
hint-leaves = 最佳路线不拿被划掉的宝石。
hint-go-for = 接下来去拿圆圈里的宝石。
hint-exit = 你已达到目标。走到出口，然后按“完成”。
hints-taken =
    { $hints ->
        [0] 没用提示
       *[other] 用了 { $hints } 次提示
    }
card-answer = 最高得分：{ $points }，走 { n-steps }。
reason-more-needs = 要得 { $points }，需要走 { n-steps }，而你只有 { $budget } 步。
reason-nothing-left = 没有更多的分可拿了。

## The page's keys, list and results

page-keys = 按键：方向键或 WASD 行走，Backspace 撤销，R 重新开始，Enter 完成，Page Up 和 Page Down 换题。
page-hint-key = 按 H 获取提示。
page-tap-to-zoom = 点一下迷宫可以放大，然后拖动查看各处。
page-drag = 点一个格子就能走过去。拖动迷宫可以查看各处。
page-my-best = 我的最高得分：{ $score }
page-started = 进行中
page-not-finished = 未完成
page-not-kept = 这个浏览器不保存任何内容，关闭页面后，星星和走过的路线都会丢失。
page-new-player = 换一位玩家
page-new-player-question = 要清除这套题的全部星星和路线，换一位玩家吗？
page-clear = 是，清除
page-cancel = 取消
page-copy-results = 复制我的成绩
page-copied = 已复制。把它粘贴到发给老师的消息里。
page-copy-by-hand = 请复制下面几行，粘贴到发给老师的消息里。
