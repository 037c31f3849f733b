## Sentences and lists

font-sample = 迷宫编辑
sentence = { $clause }。
list-middle = { $items }、{ $next }
list-end = { $items } 和 { $last }
quoted = “{ $text }”
at-place = { $place }：{ $cause }
cancelled = 已取消

## Amounts

n-jewels = { $jewels } 颗宝石
n-mazes = { $mazes } 个迷宫
n-cases = { $cases } 组数据
n-cells = { $cells } 格
seconds = { $seconds } 秒
megabytes = { $megabytes } MB

## The parts of a maze

cell-position = 第 { $row } 行第 { $column } 列
the-start = 起点
the-exit = 出口
the-jewel = 宝石 { $jewel }
maze-number = 迷宫 { $number }
case-number = 第 { $number } 组
case-number-and-name = 第 { $number } 组（“{ $name }”）
greedy-nearest = 先拿最近的
greedy-richest = 先拿分值最高的
greedy-per-step = 先拿最划算的
style-corridors = 走廊
style-loops = 环路
style-rooms = 房间
style-caves = 洞穴
