## Export

format-ron = 迷宫文件
format-judge-input = 输入数据
format-judge-output = 标准答案
format-tests = 测试数据包
format-page = 可玩网页
format-booklet = PDF 练习册
format-svg = SVG
format-png = PNG
export-to-file = 导出到文件…
export-to-clipboard = 复制到剪贴板
export-for-judge = 用于算法竞赛
export-for-players = 给玩家
export-all = 全部
export-answers = 附在最后
export-solution = 显示最佳路线
export-page-help = 单个文件，在任何浏览器中都能玩，不含路线和备注。
title = 标题
cases-per-file = 每个测试点的组数
layout = 评测平台
layout-flat = 通用
layout-hydro = Hydro
layout-kattis = Kattis
layout-flat-help = 1.in、1.out 等，适用于大多数评测系统。时空限制请在评测系统中设置。
layout-hydro-help = 测试数据，以及写有时空限制的 config.yaml。
layout-kattis-help = 用于 Kattis 或 DOMjudge 的题目包，包含题面、校验器和标程。Kattis 会自行确定时间限制。
puzzles-per-page = 每页题数
paper = 纸张
paper-a4 = A4
paper-letter = 美式信纸
previous-page = 上一页
next-page = 下一页
preview-page = 预览 { $page }/{ $pages }
preview = 预览
export-fits = ✓ 符合竞赛题目的限制
and-more = 另有 { $more } 条。
export-selected =
    { $mazes ->
        [1] 当前迷宫
       *[other] 选中的 { $mazes } 个
    }
export-cover = 封面
export-saved-with-set = 与迷宫一起保存

## Generate

generate-no-room = 起点、出口和宝石需要 { $needed } 个相连的格子，但只有 { $found } 个，请扩大空间或减少宝石
generate-not-found = 没有找到这样的谜题，请扩大迷宫、增加宝石或放宽分值范围
generate-too-few-jewels = 深度 { $depth } 至少需要 { $jewels } 颗宝石，请增加宝石或降低深度
generate-not-deep-enough = 没有找到深度为 { $depth } 的谜题，请增加宝石、扩大迷宫、放宽分值范围，或降低深度
generate-title = 生成谜题
depth-help = 深度是指每次都去拿最近或分值最高的宝石的玩家会选错几次。
add-to-list = 添加到列表
replace-maze = 替换当前迷宫
puzzles = 题数
number-of-puzzles = 谜题数量
greatest-depth = 最大深度
rising-to = 递增到
size = 大小
number-of-jewels = 宝石数量
values = 分值
least-value = 最小分值
greatest-value = 最大分值
range-to = 到
seed = 随机种子
shuffle = 换一批
offer-name = 方案 { $number }：{ $title }
level = 等级
first-level = 起始等级
last-level = 结束等级
levels-help = 1 级是有三颗宝石的小迷宫，9 级是有十颗宝石的大迷宫。每道题都只有一个最佳答案，而且没有破绽。
generate-levels = 按等级
generate-custom = 自定义
offer-level = { $level } 级 · { n-steps }
reroll = 换一道
reroll-name = 换掉第 { $number } 题

## Questions

save-first = 要保存对“{ $file }”的更改吗？
save-first-edited = 如果不保存，你的更改将会丢失。
save-first-gone = 文件已被修改或删除。请保存以保留你的迷宫。
changed-on-disk = “{ $file }”已被其他程序修改
reload-replaces = 重新载入会替换尚未保存的迷宫，撤销即可找回。
saving-overwrites = 覆盖保存会丢失那个程序所做的修改。
save-failed = 未能保存
export-failed = 未能导出
still-exporting = 正在等待导出完成
still-exporting-text = 导出完成后会自动继续。
replace-file = 要替换这个文件吗？
file-exists = { $path } 已经存在。
replace-edited = 要替换编辑过的内容吗？
files-edited =
    { $others ->
        [0] { $path } 中有些文字不是 jewelmaze 写入的，替换后会丢失。
       *[other] { $path } 和另外 { $others } 个文件中有些文字不是 jewelmaze 写入的，替换后会丢失。
    }
late-choice = 你在这里取消之后又选择了 { $paths }。仍要使用吗？
restore-work = 要恢复未保存的内容吗？
restore-file = 编辑器上次关闭时，{ $path }（{ n-mazes }）还有未保存的更改。
restore-untitled = 编辑器上次关闭时，有 { n-mazes }从未保存过。

## Buttons

dont-save = 不保存
overwrite = 覆盖
keep-mine = 保留我的版本
export-elsewhere = 导出到别处…
stop-export = 停止导出
replace = 替换
choose-another = 另选一个…
go-ahead = 继续
restore = 恢复
discard = 丢弃
not-now = 以后再说
ok = 确定
cancel = 取消
open = 打开
choose = 选择
export = 导出
apply = 应用

## Choosing a file

path-open-title = 打开文件
path-import-title = 导入文件
path-program-title = 选择程序
path-save-title = 保存文件
path-export-title = 导出文件
path = 路径
path-beside-dialog = 请在系统的文件对话框中选择，或在这里输入路径。
path-after-dialog = 系统的文件对话框没有返回文件，请在这里输入路径。
path-alone = 请输入文件的路径。
filter-mazes = 迷宫、网格和图片
filter-all = 所有文件

## Import

import-title = 导入迷宫
paste-into-maze = 粘贴到当前迷宫
floor = 空地
meaning-of = { $name } 的含义
meaning-guessed = { n-cells }，猜测
threshold = 明暗阈值
import-original = 原图
import-result = 结果
import-blocks = 方块墙
import-thin-walls = 房间与细墙
import-count = 横 × 竖
import-drag-corners = 如果网格不对，请把它的四个角拖到迷宫的四角。
import-find-again = 重新识别网格
import-corner =
    { $corner ->
        [0] 左上角
        [1] 右上角
        [2] 右下角
       *[other] 左下角
    }

## Resize

width-by-height = 宽 × 高
anchor = 定位
resize-mazes =
    { $mazes ->
        [1] 调整大小
       *[other] 调整 { $mazes } 个迷宫的大小
    }
resize-removes-from-mazes = 这会移除 { $mazes } 个迷宫中的起点、出口或宝石。
resize-keeps-all = 起点、出口和宝石都会保留。
resize-removes = 这会删除{ $markers }。
anchor-top-left = 左上
anchor-top = 上
anchor-top-right = 右上
anchor-left = 左
anchor-centre = 居中
anchor-right = 右
anchor-bottom-left = 左下
anchor-bottom = 下
anchor-bottom-right = 右下

## The command palette

palette-search = 搜索命令
palette-hint = 输入命令或迷宫名称
palette-nothing = 迷宫和当前可用的命令中都没有这个名称。
palette-go-to-maze = 转到迷宫
palette-tool = 工具：{ $title }
palette-example = 示例：{ $title }
palette-language = 语言：{ $title }

## Help

close = 关闭
rules-in-full = 在步数上限内从起点（圆环）走到出口（拱门），并尽量多得分。每一步可以向上、下、左、右走一格。走进宝石所在的格子就得到它的分值，每颗只计一次。可以走回头路，也可以先经过出口再回来，只要最后停在出口即可。
about-text = 本谜题来自杭电 OJ（HDU）第 1044 题。本程序采用 MIT 或 Apache 2.0 许可证，所用字体 Inter 采用 SIL 开放字体许可证。中文界面由语言模型翻译。
sheet-mouse = 鼠标
sheet-erase = 用任何工具擦除
sheet-right-button = 右键
sheet-line = 从上一格画直线
sheet-shift-click = Shift+单击
sheet-type-value = 输入分值
sheet-double-click = 双击
sheet-pan = 平移
sheet-pan-keys = 滚轮、空格+拖动
sheet-zoom = 缩放
sheet-zoom-keys = Ctrl+滚轮、双指捏合
sheet-drag-edge = 拖动边缘
sheet-jewels = 宝石 A 到 J
sheet-digits = 1 到 9，以及 0
sheet-arrows = 方向键
sheet-shift-arrows = Shift+方向键
sheet-arrows-wasd = 方向键、WASD

## The set's details

details-title = 标题和说明
intro = 说明
intro-hint = 你想对玩家说的话
handout-language = 语言
in-window-language = 跟随界面语言
in-english = 英语
in-chinese = 简体中文
in-spanish = 西班牙语
in-french = 法语
in-german = 德语
in-japanese = 日语
model-made-translation = 这是由模型生成的译文，发放前请先读一遍。
hide-goal = 隐藏目标分数
hide-goal-help = 不告诉玩家最高得分是多少
export-limits = 限制
path-solution-folder-title = 选择存放程序的文件夹
path-grades-title = 保存成绩
format-csv = CSV 表格
cannot-save-grades = 无法保存成绩

## How to: a step to a line, naming controls by their own messages

how-to = 操作指南
how-to-draw = 画一道谜题
how-to-pack = 为班级出一套题
how-to-tests = 为评测系统造数据
how-to-failure = 查出程序错在哪里
how-to-draw-steps =
    选择“{ menu-file } > { new }”。
    在网格中拖动来画墙，用右键擦除。
    选择“{ tool-jewel }”工具，点击三个或更多格子。双击宝石可输入分值。
    选择“{ tool-answer }”工具，画出应当获胜的路线；也可以按宝石旁的“{ take }”或“{ leave }”。
    把指针移到“{ section-puzzle }”下的建议上，可在网格中预览。按“{ apply }”，谜题就公平了，答案正是你要的。
    按“{ play }”自己走一遍，再用“{ menu-file } > { save }”保存。
how-to-pack-steps =
    选择“{ menu-file } > { new }”，再选择“{ menu-maze } > { generate-command }”。
    设定起止等级和谜题数量，然后按“{ add-to-list }”。
    选择“{ menu-file } > { export-command }”。要打印就选“{ format-booklet }”，要在浏览器里玩就选“{ format-page }”。
    输入标题，然后按“{ export-to-file }”。
how-to-tests-steps =
    选择“{ menu-file } > { new }”，再选择“{ menu-maze } > { menu-contest } > { add-contest-tests }”。
    需要的话再加上自己的迷宫。状态栏会显示每个迷宫是否符合竞赛限制。
    选择“{ menu-file } > { export-command }”，选中“{ format-tests }”和你的评测系统。
    按“{ export-to-file }”，再把 zip 上传到评测系统。
how-to-failure-steps =
    选择“{ menu-maze } > { menu-contest } > { test-solution }”。
    按“{ choose-files }”选择源文件。需要先装好对应的编译器。
    按“{ test-thoroughly }”。报告会尽量指出错误原因，并把一个未通过的小迷宫加入列表。
    勾选“{ again-on-save }”，修改程序直到通过。
    要评测整个班级，请按“{ choose-folder }”，再按“{ grade-all }”。
path-reports-title = 选择保存评语的文件夹
import-rings = 橙色圆圈标出了识别不确定的格子，导入后会一直保留，直到你重新绘制这些格子。
import-which-reading = 这张图片有多种识别结果。哪一种是对的？
generate-greed-always-wins = 宝石少于 3 颗时，先拿分值最高的总是最优；请增加宝石，或允许贪心策略拿到最高得分
generate-greed-wins-at-depth-zero = 深度 0 表示贪心策略就能拿到最高得分；请把深度设为 1 或以上，或允许贪心策略拿到最高得分
generate-no-fair-puzzle = 没有找到 { $level } 级的公平谜题；请加大尺寸、增加宝石或放宽分值范围，或者降低等级
export-no-answers = 不附答案
export-answers-only = 单独文件
export-answers-only-help = 这个文件里只有答案。如需题目，请选“不附答案”再导出一次。
