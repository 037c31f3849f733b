## Changing the whole maze

flip-left-right = 水平翻转
flip-top-bottom = 垂直翻转
rotate-clockwise = 顺时针旋转
rotate-anticlockwise = 逆时针旋转
resize-command = 调整大小…
resize = 调整大小
insert-row = 插入行
insert-row-at = 在第 { $row } 行上方插入
insert-column = 插入列
insert-column-at = 在第 { $column } 列左侧插入
delete-row = 删除行
delete-row-at = 删除第 { $row } 行
delete-column = 删除列
delete-column-at = 删除第 { $column } 列
crop = 裁剪到内容
add-border = 添加外墙
clear-walls = 清除所有墙
clear-all = 全部清除
invert = 互换墙和空地

## Tools

tool-wall = 墙
tool-wall-hint = 拖动绘制墙 · 右键拖动擦除 · Shift+单击画直线
tool-erase = 擦除
tool-erase-hint = 拖动擦除墙 · Shift+单击擦除直线
tool-line = 直线
tool-line-hint = 拖动画一条墙 · 右键拖动擦除
tool-box = 矩形
tool-box-hint = 拖动画矩形的墙 · 右键拖动擦除
tool-fill = 填充
tool-fill-hint = 单击把一片空地变成墙，或把一片墙变成空地
tool-carve = 生成通道
tool-carve-hint = 单击一片区域，在其中随机生成通道 · 再次单击换一种
tool-select = 选择
tool-select-hint = 拖动以选择 · 拖动选区或用方向键移动
tool-start = 起点
tool-start-hint = 单击放置起点 · 右键单击删除
tool-exit = 出口
tool-exit-hint = 单击放置出口 · 右键单击删除
tool-jewel = 宝石
tool-jewel-hint = 单击放置宝石 · 数字键 1 到 0 选择 A 到 J · 右键单击删除
tool-answer = 答案
tool-answer-hint = 画出应当获胜的路线 · 单击宝石标记“拿走”，再单击改为“留下”，第三次取消
step-paint-walls = 绘制墙
jewel-title = 宝石 { $jewel }
mirror-left-right = 左右对称绘制
mirror-top-bottom = 上下对称绘制
filled-box = 实心矩形
carve-style = 生成通道：{ $style }

## The cell cursor

move-cursor = 移动光标或选区
draw-while-moving = 边移动边绘制
use-tool = 在光标处使用工具
erase-at-cursor = 在光标处擦除

## Edit

undo = 撤销
undo-named = 撤销“{ $step }”
redo = 重做
redo-named = 重做“{ $step }”
cut = 剪切
copy = 复制
paste = 粘贴
delete = 删除
select-all = 全选
deselect = 取消操作或选区
flip-selection-left-right = 水平翻转选区
flip-selection-top-bottom = 垂直翻转选区
rotate-selection-clockwise = 顺时针旋转选区
rotate-selection-anticlockwise = 逆时针旋转选区
copy-picture = 复制为图片
copy-picture-help = 复制不带答案的题目，可粘贴到练习纸中

## The list of mazes

add-maze = 添加空白迷宫
duplicate-maze = 创建迷宫副本
cut-maze = 剪切迷宫
copy-maze = 复制迷宫
copy-maze-help = 连同名称、备注、步数上限和分值一起复制
rename-maze = 重命名迷宫
delete-maze = 删除迷宫
set-budget = 设置步数上限
previous-maze = 上一个迷宫
next-maze = 下一个迷宫
move-maze-up = 在列表中上移
move-maze-down = 在列表中下移
name-of-copy = { $name } 副本
name-of-variant = { $name }（变体）
select-all-mazes = 选择全部迷宫
duplicate-mazes =
    { $mazes ->
        [1] { duplicate-maze }
       *[other] 创建 { n-mazes }的副本
    }
cut-mazes =
    { $mazes ->
        [1] { cut-maze }
       *[other] 剪切 { n-mazes }
    }
copy-mazes =
    { $mazes ->
        [1] { copy-maze }
       *[other] 复制 { n-mazes }
    }
delete-mazes =
    { $mazes ->
        [1] { delete-maze }
       *[other] 删除 { n-mazes }
    }
edit-details = 标题和说明…
edit-details-help = 这组迷宫的练习材料上显示的文字，会与迷宫一起保存。
add-title = 添加标题…

## File

new = 新建
open-command = 打开…
import-command = 导入…
save = 保存
save-as = 另存为…
export-command = 导出…
repeat-export = 再次导出
all-examples = 全部示例
quit = 退出
print = 打印…
print-help = 按上次在“导出”中选择的选项，用 PDF 阅读器打开练习册

## Studying a puzzle

what-if = 改墙预览
what-if-help = 标出添加或拆除一格墙就会改变最高得分的格子
reach = 可达范围
reach-help = 标出去过之后仍能在步数上限内到达出口的格子
replay = 演示路线
replay-help = 逐步演示最佳路线
pause-replay = 暂停或继续演示
generate-command = 生成…

## Contests

add-tricky-cases = 添加边界数据
add-tricky-cases-help = 添加一些针对常见错误的测试数据
add-contest-tests = 添加整套竞赛数据
add-contest-tests-help = 添加能查出错误程序的测试数据；包含极限数据时，还能查出超时的程序
test-solution = 评测代码
start-test-file = 从这里开始新的测试点
start-test-file-help = 导出测试数据或评测代码时，让这个迷宫成为一个测试点的第一组数据

## View

zoom-in = 放大
zoom-out = 缩小
fit = 适应窗口
show-route = 路线
show-route-help = 显示最佳路线
show-values = 宝石分值
show-grid-lines = 网格线
show-rulers = 行号和列号
show-picture = 原图
show-picture-help = 在网格下方显示导入此迷宫所用的图片
show-maze-list = 迷宫列表
theme-system = 跟随系统主题
theme-dark = 深色主题
theme-light = 浅色主题
language-system = 跟随系统语言
language-english = English
language-chinese = 简体中文
interface-scale = 界面缩放 { $percent }%
go-to-menus = 转到菜单栏
palette = 命令面板…
shortcuts = 规则与快捷键
about = 关于 jewelmaze
getting-started = 快速上手

## Play

play = 试玩
play-help = 隐藏答案，亲自走一遍迷宫
walk = 行走
show-answer = 显示答案
stop-playing = 返回编辑

## Other steps that can be undone

step-rename = 重命名
step-edit-notes = 编辑备注
step-set-value = 设置 { $jewel } 的分值
step-move-selection = 移动选区
step-move-marker = 移动{ $marker }
step-remove-marker = 删除{ $marker }
step-place-marker = 放置{ $marker }
step-move-maze = 调整迷宫顺序
step-paste-mazes = 粘贴迷宫
step-add-failing-cases = 添加反例
step-generate = 生成
reload = 重新载入
import = 导入
step-set-details = 编辑标题和说明

## Headings of menus and of the shortcut sheet

group-tools = 工具
group-cursor = 光标
menu-edit = 编辑
mazes = 迷宫
menu-file = 文件
group-puzzle = 谜题
menu-view = 视图
menu-maze = 迷宫
menu-help = 帮助
menu-recent = 最近打开
menu-no-recent = 还没有文件
menu-examples = 示例
menu-turn-selection = 翻转或旋转选区
menu-rows-and-columns = 行和列
menu-transform = 变换
menu-theme = 主题
menu-language = 语言 (Language)
menu-scale = 界面缩放
menu-contest = 算法竞赛
worst-cases = 包含极限数据
worst-cases-help = 加入能让常规搜索超时的极限数据
how-to-command = 操作指南…
sort-by-level = 按等级排序
make-harder = 加大难度
make-harder-help = 保持墙不变，给出高一级的公平谜题方案
make-easier = 降低难度
make-easier-help = 保持墙不变，给出低一级的公平谜题方案
add-variant = 添加变体
add-variant-help = 添加一个墙和等级相同、答案明显不同的副本
place-jewels = 帮我放宝石
place-jewels-help = 把宝石补到三颗，并做出公平谜题所需的其他改动，可一步撤销
step-suggestion = 应用建议
step-set-answer = 设定答案
step-accept = 接受检查项
step-bring-back = 恢复检查项
full-screen = 全屏
