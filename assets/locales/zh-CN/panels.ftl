## Routes shown by pointing

depth = 深度
working = 正在计算…
preview-jewel = 拿 { $jewel }
preview-budget = 步数上限为 { $budget } 时
preview-no-jewels = 不拿宝石
preview-jewels = 拿 { $jewels }
preview-leg = 从{ $from }到{ $to }
preview-without-wall = 拆掉这格墙
preview-with-wall = 在这里加墙
result-impossible = 无解
result-over-budget = 需要 { n-steps }，超出 { $excess } 步
result-score = 得 { $score } 分，走 { n-steps }

## Playing

play-collected = 已拿到
play-score = 你的得分
play-steps-left = 剩余步数
play-impossible = 这个迷宫无解：步数不够，或者没有通往出口的路。
play-best-route =
    最佳路线走 { n-steps }，{ $jewels ->
        [0] 不拿宝石
       *[other] 依次拿 { $order }
    }。
play-route-colours = 彩色的是最佳路线，灰色的是你的路线。

## Testing a program

test-starting = 正在启动…
test-stopped = 已停止。
test-running = 正在运行…
test-open-quote = 程序或参数中有引号没有闭合
close-panel = 关闭面板
time-limit = 每个测试点的时限（毫秒）
stop = 停止
test-intro = 选择或拖入 .cpp、.c、.java、.py 或 .rs 文件。要批改全班的程序，请选择文件夹或压缩包。
test-intro-more = 源文件会隔离运行，无法改动你的文件。你输入的命令则按原样运行。
program = 程序
program-hint = 源文件、文件夹、压缩包或命令
browse = 浏览…
arguments = 参数
test-these-mazes = 只测这些迷宫
test-these-mazes-help = 只用打开的迷宫测试，每个测试点十组
again-on-save = 保存后重测
again-on-save-help = 每当程序文件被保存，就重新运行上一次测试
test-of-another = 以下是 { $program } 的测试结果。
test-outdated = 这次测试之后迷宫已有改动。
show-missed-route = 显示正解路线
unit-milliseconds = 毫秒
unit-megabytes = MB
memory-limit = 内存限制（MB）
choose-files = 文件…
choose-folder = 文件夹…
worst-cases-short = 极限数据
test-thoroughly = 全面测试
test-thoroughly-help = 先运行竞赛数据，再搜索它无法通过的小数据
grade-all = 全部批改
grade-all-help = 用竞赛数据评测每份程序
test-right-on-these = 在打开的 { $mazes } 个迷宫上未出错。
test-shows-little = 这说明不了多少问题：多数错误程序也能通过少量迷宫。请用竞赛数据得出结论。
save-grades = 保存为 CSV…
copy-test-file = 复制这个测试点

## The toolbar

carve-style-name = 通道样式
playing = 正在试玩

## Above the maze

name = 名称
notes = 备注
add-notes = 添加备注
too-long-to-edit = 内容太长，无法在此编辑，但会完整保存（{ $size } kB）：{ $start }
width = 宽度
height = 高度

## On the maze

maze-grid = 迷宫网格
value-on-board = 迷宫中 { $jewel } 的分值
jewel-taken-as = { jewel-is-worth } · 在 { $pickups } 颗中第 { $order } 个拿到
jewel-left-behind = { jewel-is-worth } · 没有拿

## Under the maze

reach-legend = 经过某格前往出口后剩余的步数：
reach-nothing = 在步数上限内没有通往出口的路线。
walled-off = 被墙隔开
impossible = 无解
what-if-legend = 添加或拆除一格墙后，最高得分会：
what-if-gain = 提高
what-if-loss = 降低
what-if-nothing = 只改一格墙不会影响得分
resume = 继续
pause = 暂停
replay-position = 演示进度
replay-step = 第 { $step }/{ $steps } 步 · { $score } 分
replay-step-brief = 第 { $step } 步 · { $score }
end-replay = 结束演示

## The list of mazes

list-title = 迷宫 · { $count }
draft = 草稿
list-score = { $score } 分
add-mazes = 添加迷宫

## The status bar

exporting = 正在导出
cancel-export = 取消导出
status-loses = 这会删除{ $markers } · Esc 取消
status-cell = 第 { $row } 行，第 { $column } 列
status-fits = 符合竞赛题目的限制
status-draft = 需要起点和出口
status-no-start = 需要起点
status-no-exit = 需要出口
status-too-large = 尺寸超出竞赛题目的限制
status-budget = 步数上限超出竞赛题目的限制
status-no-jewels = 还没有宝石
status-letters = 宝石字母不连续
status-sum = 分值超出竞赛题目的限制
status-playing = 用方向键、WASD 或单击移动 · Backspace 撤销 · H 提示 · 在出口按 Enter 完成
status-pasting = 拖动粘贴的内容或用方向键移动 · 按 Enter 或单击别处放下 · Esc 取消
status-gesture = Esc 取消
status-span = { $size } · Esc 取消
status-selected = 已选择 { $size } · 拖动或用方向键移动 · Shift+H 和 Shift+V 翻转 · Z 旋转
status-on-edge = 拖动边缘调整迷宫大小
status-on-marker = 拖动以移动{ $marker } · 右键单击删除
status-on-jewel = 拖动以移动{ $marker } · 双击修改分值 · 右键单击删除
status-cursor = 方向键移动光标 · Enter 使用工具 · Shift+Enter 擦除 · Shift+方向键绘制

## The best route

best-route = 最高得分
step-budget = 步数上限
solving = 正在求解…
no-jewels-yet = 还没有宝石 · { n-steps }
score-of-total = 共 { $total } 分 · { jewels-taken }
jewels-taken = { $taken }/{ $jewels } 颗 · { n-steps }
needs-more-steps = 还差 { $steps } 步
raise-budget = 把步数上限提高到 { $steps }
exit-walled-off = 出口被墙隔开了
exit-walled-off-advice = 请擦除起点和出口之间的墙。
place-start = 请放置起点
place-exit = 请放置出口
use-named-tool = 使用“{ $tool }”工具
too-few-to-rate-advice = 放置至少三颗宝石，就成了一道谜题
depth-explained =
    { $depth ->
        [0] 每次只选最近或分值最高的宝石，就有可能走出最佳路线
       *[other] 有 { $depth } 次，选最近或分值最高的宝石都不对
    }
jewels = 宝石
section-chart = 得分与步数上限
section-facts = 其他走法
section-distances = 距离

## Jewels

value-of = { $jewel } 的分值
place-jewel = + 放置宝石 { $free }
jewel-taken = 第 { $step } 步拿到
jewel-step = 第 { $step } 步
jewel-too-far = 太远
jewel-left = 留下
jewel-left-by = 留下 (−{ $points })
jewel-left-tie = 留下 (并列)
your-answer = 你的答案
take = 拿走
leave = 留下
take-jewel = 拿走 { $jewel }
leave-jewel = 留下 { $jewel }
wish-help = 指定最佳路线是否拿走这颗宝石，建议会照此调整。再点一次可取消。
against-take = 你标记了“拿走”，但最佳路线留下了它。{ $sentence }。
against-leave = 你标记了“留下”，但最佳路线拿走了它。{ $sentence }。
jewel-ties = 拿它得分不变
jewel-costs = 为它绕路会少得 { $points } 分
jewel-no-route = 没有路线

## The chart, other answers and distances

chart-name = 得分与步数上限图表
chart-empty = 无论多少步都到不了出口
chart-key =
    最高 { $score } 分{ $fair ->
            [0] { "" }
           *[other] { " " }· 绿点表示公平的步数上限
        }
chart-next-rise =
    再多 { $steps } 步就能{ $score ->
        [0] 到达出口
       *[other] 得 { $score } 分
    }
chart-at-top = 再增加步数也不会得更多分
facts-none = 没有路线，也就没有其他走法。
facts-strategies = 简单策略的得分
facts-runner-up = 次高分
facts-ties = 最高得分的拿法
none = 无
only-one = 只有 1 种
next-tie = 下一种
previous-tie = 上一种
tie-number = { $number }/{ $ties }
distances-none = 放置起点、出口或宝石后，这里会显示它们之间的步数。
distance-name = 从{ $from }到{ $to }：{ $steps }

## Getting started

rules-in-brief = 在步数上限内从起点（圆环）走到出口（拱门）。沿途的每颗宝石都能加分，图中的线就是最佳路线。
first-steps-done = 全部完成。更多内容见“{ menu-help } > { how-to }”。
getting-started-line = 入门：{ $step }
try-wall = 在迷宫中拖动，画一道墙
try-budget = 修改步数上限
try-play = 点击“试玩”
close-note = 关闭这条提示

## Fairness

flaw-tied = 有 { $choices } 种拿法并列最高得分
flaw-wrong-answer = 最佳路线{ $deeds }
flaw-answer-differs = 最佳路线对 { $jewels } 的取舍与你的答案不符
route-takes = 拿走 { $taken }
route-leaves = 留下 { $left }
route-takes-and-leaves = 拿走 { $taken }，留下 { $left }
flaw-obvious = 最佳路线只是拿走了分值最高的几颗
flaw-takes-too-few = 最佳路线拿走的宝石少于 { $jewels } 颗
flaw-leaves-too-few = 最佳路线留下的宝石少于 { $jewels } 颗
flaw-answer-takes-too-few = 你的答案至少要拿走 { $jewels } 颗
flaw-answer-leaves-too-few = 你的答案至少要留下 { $jewels } 颗
flaw-telltale-sum = 把分值相加就能猜出答案
flaw-worthless = { $jewels } 的分值为 0
flaw-out-of-reach = 步数不够拿到 { $jewels }
flaw-on-the-way = { $jewels } 在最短路线上
flaw-too-close = { $first } 与 { $second } 离得太近
flaw-pairs-too-close = 有 { $count } 处间距不到 { $steps } 步
flaw-empty-quarter = { $quarter }是空的
flaw-empty-quarters = 迷宫的四个区域中有 { $count } 个是空的
quarter-top-left = 左上区域
quarter-top-right = 右上区域
quarter-bottom-left = 左下区域
quarter-bottom-right = 右下区域
flaw-spare-steps = 还剩 { $steps } 步没有用上
made-by = 生成命令：{ $command }
limits-help = 每个测试点的限制。Java 的时限和内存都是两倍；Python 的时限是五倍，内存是四倍。
save-reports = 保存评语…
save-reports-help = 为每位学生写一份简短的评语，包含错误原因和一组未通过的小数据
run-unconfined-question = 未经隔离的程序可能读取、修改或外传你的文件。你信任这些代码吗？
run-unconfined = 不隔离，直接运行
flaw-no-start = 迷宫没有起点
flaw-no-exit = 迷宫没有出口
flaw-too-few-jewels = 谜题至少需要三颗宝石
flaw-walled-off = 出口与起点之间被墙隔断
flaw-over-budget = 步数上限不够走到出口

## The Puzzle section

section-puzzle = 谜题
easier = 更简单
harder = 更难
variant = 变体
checks-pass = 所有检查都已通过
other-checks-pass = 其余检查都已通过
accept = 接受
bring-back = 恢复检查
accept-help = 接受一项检查，表示你有意不通过它。它不再算作待改项，建议也会忽略它。
n-accepted = 已接受 { $checks } 项
check-title =
    { $name ->
        [missing_end] 缺少起点或出口
        [walled_off] 出口被墙隔断
        [too_few_jewels] 宝石太少
        [over_budget] 步数不够走到出口
        [on_the_way] 宝石在最短路线上
        [too_close] 间距太小
        [empty_quarter] 有空着的区域
        [worthless] 宝石分值为 0
        [out_of_reach] 有宝石拿不到
        [takes_too_few] 拿走的宝石太少
        [leaves_too_few] 留下的宝石太少
        [tied] 最高得分有并列
        [obvious] 只拿分值最高的几颗
        [telltale_sum] 分值之和泄露答案
        [spare_steps] 有剩余步数
       *[answer] 与你的答案不符
    }
kind-numbers = 改数值
kind-moves = 挪位置
kind-walls = 改墙
kind-help = 数字是改动的处数；未标记的宝石若从拿走变为留下（或相反），每颗也算一处。
summary-add-walls = 加 { $walls } 道墙
summary-remove-walls = 拆 { $walls } 道墙
summary-add = 添加 { $markers }
summary-remove = 移除 { $markers }
summary-move = 移动 { $markers }
summary-values = 修改 { $count } 个分值
summary-value = { $jewel } 改为 { $value } 分
summary-budget = 把步数上限改为 { $budget }
summary-joined = { $first }，{ $next }
summary-for-level = 变为 { $level } 级：{ $changes }
effect-none = 答案不变
effect = 之后路线会{ $deeds }
effect-takes-bait = { $bait } 不再是陷阱：路线会{ $deeds }
obstacle-too-many-left = 公平的谜题至少要拿走 { $jewels } 颗宝石。请取消一个“留下”，或接受这项检查。
obstacle-too-many-taken = 公平的谜题至少要留下 { $jewels } 颗宝石。请取消一个“拿走”，或接受这项检查。
obstacle-all-marked = 这一级的宝石更少，而已标记的宝石不会被移除。请取消一个“拿走”或“留下”。
obstacle-missing-end = 只{ $kind }无法添加起点或出口。
obstacle-add-jewel = 只{ $kind }无法添加所需的宝石。
obstacle-remove-jewel = 这一级需要移除宝石，只{ $kind }做不到。
obstacle-walled-off = 只改数值无法打通去出口的路。
obstacle-on-the-way = 只改数值无法让 { $jewels } 离开最短路线。
obstacle-too-close = 只{ $kind }无法拉开 { $first } 与 { $second } 的距离。
obstacle-empty-quarter = 只{ $kind }无法填补{ $quarter }的空白。
n-to-fix = { $flaws } 项待改
level-number = { $level } 级
list-fair = { $level } 级 ✓
list-unfair = { $level } 级 · { n-to-fix }
advice-working = 正在寻找建议…
advice-none = 没有找到这一类的建议。
advice-no-level = 这一类中没有找到能把谜题改为 { $level } 级的建议。
no-variant = 没有找到变体。可以试试扩大迷宫或增加环路。
added-variant = 已将此变体添加到列表中原题之后。
no-room-for-jewels = 没有找到合适的位置放三颗宝石并让谜题公平。可以试试扩大迷宫或加几道墙。
advice-no-other = 没有找到其他办法。
advice-too-large = 迷宫太大，无法给出建议；最多支持 10,000 格。
another-way = 换个办法
first-way = 回到第一个办法
change-budget = 把步数上限设为 { $budget }
change-value = 把 { $jewel } 的分值设为 { $value }
change-move = 把 { $marker } 移到{ $cell }
change-add-end = 把{ $marker }放在{ $cell }
change-add-jewel = 在{ $cell }添加 { $jewel }，分值 { $value }
change-remove = 移除 { $jewel }
change-wall = 在{ $cell }加一道墙
change-floor = 拆掉{ $cell }的墙
preview-your-route = 你的路线：{ result-score }
status-suggestion = 网格中显示的是建议 · “应用”后可一步撤销
status-ticks = ✓ 放在那里可通过所有检查
status-moving-with-ticks = 正在移动{ $marker } · { status-ticks } · { status-gesture }
status-placing-with-ticks = 单击一个格子 · { status-ticks }
preview-suggestion = 改动之后：{ result-score }
preview-tempting = 诱人的路线
result-beside-best = 得 { $score } 分，而淡色的最佳路线得 { $best } 分
advice-after-drag = 松开鼠标后会给出建议。
play-full-screen-keys = Backspace 撤销，R 重新开始。Esc 退出全屏。
level-help = 从 1 到 9。宝石越多，“先拿最近或分值最高的”出错越多，等级就越高。
