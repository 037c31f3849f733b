## Editing

all-jewels-placed = 十颗宝石都已放置。可以拖动其中一颗，或右键单击将其删除。
n-markers = { $count } 个起点、出口和宝石
no-place-in-paste = 没有位置放{ $markers }。它们各需要一个空格子，且在迷宫中只能出现一次。
no-place-in-move = 没有位置放{ $markers }。把选区移到别处或撤销即可找回。
cut-off = 这次操作删除了{ $markers }。撤销即可恢复。
cut-off-in-mazes = 这次操作删除了 { $mazes } 个迷宫中的起点、出口或宝石。撤销即可恢复。
applied-to-mazes = 已应用于所选的全部 { $mazes } 个迷宫。
one-maze-at-a-time = 此命令一次只处理一个迷宫，现在只选中了“{ $title }”。
paste-too-large = 粘贴的内容是 { $pasted }，而迷宫是 { $size }，有一部分放不下。
jewel-is-worth = { $jewel } 的分值为 { $value }
paste-without-values = 粘贴的格子不带分值，因此 { $values }。要在窗口之间保留分值，请使用“复制迷宫”。
added-mazes = 已向列表添加 { n-mazes }。
goal-now-hidden = 添加的迷宫隐藏了目标分数，因此整组迷宫现在都隐藏目标分数。
copied-mazes = 已复制 { n-mazes }，可以粘贴到本文件或其他文件。
copied = 已复制到剪贴板。
already-sorted = 迷宫已经按深度排好了。
added-contest-tests = 已添加 { $cases } 组数据，共 { $files } 个测试点。可以导出为测试数据包。
added-failing-cases = 已在列表末尾添加 { $cases } 组未通过的数据。
cannot-paste-because = 无法粘贴：{ $error }。
cannot-paste = 无法粘贴剪贴板的内容
cannot-play-draft = 那个迷宫要有起点和出口才能试玩。
settings-not-saved = 无法保存设置（{ $cause }）。
job-failed = jewelmaze 内部出错（{ $detail }），你的迷宫没有受到影响
panicked-last-time = jewelmaze 上次运行时遇到了程序错误。报告问题时请附上日志：{ $log }

## Files

untitled = 未命名
no-recovery = 无法为未保存的内容留下崩溃备份（{ $cause }）。请经常保存。
recovery-damaged = 部分未保存的内容已损坏，无法打开，现保留在 { $path }
cannot-reopen = 无法重新打开上次的文件：{ $error }。
cannot-import = 无法导入这个文件
cannot-reload = 无法重新载入这个文件
cannot-open = 无法打开这个文件
cannot-discard = 无法删除恢复的内容
now-in-other-symbols = 文件现在使用了其他符号，请重新打开
reloaded = { $name } 已被其他程序修改，现已重新载入。
only-first-opened = 只打开了第一个文件。可以用“文件 > 导入”添加其余文件。
file-deleted = { $name } 已被移动或删除。请保存以保留你的迷宫。
file-changed-unreadable = 文件已被修改且无法读取：{ $error }。请保存以保留你的迷宫。
export-busy = 上一次导出还在进行，请等它完成后再试。
saved = 已保存 { $name }。
exported = 已导出 { $path }。
more-export-warnings = 导出对话框中还列有 { $more } 条警告。
opening-viewer = 正在打开练习册，请在 PDF 阅读器中打印。
no-viewer = 找不到能打开 { $path } 的程序。

## The window

no-chinese-font = 没有安装中文字体，编辑器将继续使用英文。请安装中文字体（例如思源黑体）后重新启动编辑器。
no-window = 无法打开窗口（{ $cause }）。编辑器需要支持 OpenGL 的显示环境。
too-much-text = 文字太多，无法粘贴到输入框中。
tested-maze-deleted = 那个迷宫在测试之后已被删除。
saved-reports = 已在 { $folder } 中保存 { $reports } 份评语。
