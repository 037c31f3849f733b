## Limits. Errors and warnings are clauses, which "sentence" completes. The command line prints them too.

limit-width = 宽度必须在 1 到 { $most } 之间，不能是 { $found }
limit-height = 高度必须在 1 到 { $most } 之间，不能是 { $found }
limit-budget = 步数上限必须在 0 到 { $most } 之间，不能是 { $found }
limit-value = 宝石的分值必须在 0 到 { $most } 之间，不能是 { $found }
limit-no-mazes = 文件中至少要有一个迷宫
limit-mazes = 一个文件最多容纳 10000 个迷宫，请拆分成多个文件
limit-cells = 一个文件总共最多容纳 1600 万格，请拆分成多个文件
missing-start = 没有起点（@）
missing-exit = 没有出口（<）

## The judge's limits

breach-draft = { $missing }，所以还是草稿
breach-size = 大小为 { $size }，而评测系统最多允许 { $most } × { $most }
breach-budget = 步数上限为 { $budget }，而评测系统只允许 1 到 { $most }
breach-no-jewels = 没有宝石，而评测系统要求 1 到 { $most } 颗
breach-letters = 宝石 { $letters } 的字母不连续，导出时会从 A 开始重新编号
breach-sum = 分值总和为 { $sum }，会使解题程序的 32 位整数溢出

## Reading a file

place-case = 第 { $case } 组
place-line = 第 { $line } 行
place-column = 第 { $column } 列
place-within = { $wide }{ $narrow }
read-too-large = 文件超过 64 MiB 的上限，请拆分成多个文件
read-binary = 这是二进制文件，既不是 UTF-8 文本，也不是 PNG、JPEG、GIF、BMP 或 WebP 图片；请另存为其中一种格式
read-empty = 内容为空，没有可读取的迷宫
read-folder = 这是文件夹，请选择其中的文件
read-no-such-file = 找不到这个文件，请检查文件名和文件夹
read-no-permission = 没有读取这个文件的权限
save-as-utf-8 = 部分文字不是 UTF-8 编码，请用文本编辑器另存为 UTF-8
read-damaged-text = 名称、备注或注释中有乱码：{ save-as-utf-8 }

## Reading rows

row-too-short = 迷宫第 { $row } 行太短：只有 { n-cells }，而宽度是 { $width }，请让每行一样长
row-too-long = 迷宫第 { $row } 行太长：有 { n-cells }，而宽度是 { $width }，请让每行一样长
unknown-cell = { $pos }的符号 { $symbol } 无法识别，请用 * 表示墙，. 表示空地，或使用 @、< 和 A 到 J
two-starts = 有两个起点，分别在{ $earlier }和{ $later }，请删除一个
two-exits = 有两个出口，分别在{ $earlier }和{ $later }，请删除一个
jewel-twice = 宝石 { $jewel } 出现了两次，分别在{ $earlier }和{ $later }，请删除一个

## Reading the judge's input

case-jewel-without-value = 宝石 { $jewel } 没有分值：第 { $line } 行只给出 { $values } 个分值，请从 A 开始为宝石编号，或补上分值
case-header = 这里应有四个数“W H L M”（宽、高、步数上限、宝石数），实际有 { $found } 个
case-jewel-count = 宝石数必须在 0 到 10 之间，不能是 { $found }
case-value-count = { n-jewels }却有 { $values } 个分值，请为每颗宝石写一个分值
number-after-comma = “{ $text }”前面的逗号既可能是千位分隔符，也可能隔开两个数，请删除逗号
number-too-large = “{ $text }”太大：边长最大为 512，步数上限和分值最大为 1000000000
number-not-whole = “{ $text }”不是整数，请只写数字
case-too-wide = 太宽：{ $limit }
case-too-tall = 太高：{ $limit }
case-negative-value = 分值为负：{ $limit }
case-too-few-rows = 迷宫只有 { $found } 行，而高度是 { $height }，请补上缺少的行或改正高度
case-too-many-rows = 迷宫的行数超过了高度 { $height }，请删除这一行或改正高度
case-sides-swapped = 宽和高写反了：迷宫宽 { $height }、高 { $width }，请先写宽度，即“{ $height } { $width }”
too-much-prose = 到这里已有一百万行不属于任何迷宫，请只在文件中保留迷宫
second-input = 这里似乎开始了第二份输入，请把每份输入放在单独的文件中，或删除这个组数
header-without-rows = 这些数后面没有迷宫，请在分值下方补上迷宫，或删除这些数
more-cases-than-stated = 数据组数多于声明：第 { $line } 行写的是 { $stated }，但后面还有更多，请改正组数
fewer-cases-than-stated = 数据组数少于声明：第 { $line } 行写的是 { $stated }，但只有 { $found } 组，请改正组数
case-layout = 每组数据依次是一行“W H L M”、M 个分值和 H 行迷宫
stray-header = “{ $text }”像是一组数据的首行，却不属于任何一组。{ case-layout }
stray-row = “{ $text }”像是迷宫的一行，却不属于任何一组。{ case-layout }
read-unplaced-jewel = 第 { $case } 组第 { $line } 行：宝石 { $jewel } 有分值却不在迷宫中，因此无法收集
read-last-row-apart = 第 { $case } 组第 { $line } 行：这一行与迷宫隔开了，但仍被读作最后一行
read-more-warnings = 另有 { $more } 处类似问题
read-doubtful-count = 读到 { n-cases }。如果第 { $line } 行的 { $stated } 是组数，那么它写错了
read-no-count = 第一组数据上方没有写组数，已读取全部 { $found } 组

## Reading RON. $detail is the parser's own English.

ron-trailing-data = 右括号之后还有数据，请把它移到括号内或删除
ron-unknown-field = 没有名为 { $field } 的字段，请改正拼写或删除它
ron-missing-field = 缺少字段 { $field }，请补上
ron-expected-letter = 这里应是带单引号的字母，例如 'A'
ron-expected-number = 这里应是 0 到 1000000000 之间的整数
ron-syntax = 格式有误，请检查这里或上一行是否缺少逗号、引号或括号
ron-jewel-without-value = 宝石 { $jewel } 没有分值，请在上方的分值中加上 '{ $jewel }': 100
ron-newer-version = 文件格式版本 { $newer } 比本程序支持的 { $known } 更新，请升级 jewelmaze 后再打开
ron-unknown-version = 没有格式版本 { $other }，请写 version: { $known }
ron-in-case = 第 { $case } 个迷宫中，{ $cause }
ron-not-a-jewel = { $letter } 不是宝石，请使用 'A' 到 'J'
ron-two-values = 宝石 { $jewel } 有两个分值，请删除一个
ron-take-and-leave = { $jewel } 同时出现在 take 和 leave 中，请删去其中一处
ron-wish-without-jewel = { $field } 中的 { $jewel } 不在网格上，请删去这个字母
ron-unknown-check = 没有名为“{ $name }”的检查项；accept 可用的名称有：{ $known }
read-unread-judge-input = 文件中还有评测输入，这部分没有读取
read-unread-mazes = 从第 { $line } 行起似乎还有其他迷宫，这部分没有读取
ron-wrong-size = size 写的是 ({ $width }, { $height })，但各行实际为 ({ $columns }, { $rows })；请补回丢失的内容，或改正 size
unknown-language = 没有“{ $code }”这种语言的练习材料；可用的语言有 { $known }

## Importing grids and pictures

grid-without-header = 迷宫上方应有四个数“W H L M”（宽、高、步数上限、宝石数）和各宝石的分值
row-of-another-maze = 这像是另一个迷宫的一行。请在每个文件中只放一个迷宫，各行之间不要夹文字
no-maze-found = 没有找到网格，因此读不出迷宫；可以读取的有 RON、评测输入、符号网格和图片
uneven-rows = 这一行有 { n-cells }，而第一行有 { $width } 格，请让每行一样长
map-size-differs = 文件头写的是 { $size }，但下方的地图不是这个大小，请改正其中一处
not-one-symbol = 没有找到网格，因为“{ $text }”不是单个符号；每格只能有一个符号
picture-damaged = 图片已损坏或不完整（{ $detail }）；请重新保存
picture-too-large = 图片有 { $width } × { $height } 像素，超过了 4000 万像素的上限，请缩小图片
symbol-space = 空格
symbol-count = { $symbol }（{ $count } 个）
unsure-symbols = 网格由 { $found } 组成，无法判断 { $unsure } 的含义，请通过“文件 > 导入”指定
symbols-side-by-side = { $items } { $next }
read-line-left-out = 第 { $line } 行（“{ $text }”）没有被读作迷宫的一行
read-row-apart = 第 { $line } 行被空行隔开，但仍被读作迷宫的一行
read-as-bare-grid = 文件中只有网格，因此使用默认的步数上限 { $budget } 和分值 { $value }
read-with-legend = 读取时以 { $legend }，并使用默认的步数上限 { $budget } 和分值 { $value }
read-picture-exactly = 已按 { $size } 逐格读取图片
read-picture-as-shape = 已按 { $size } 把图片读作形状，只是近似结果
read-picture-as-placed = 已按你放置的网格读取 { $size } 个格子
grid-too-large = 这个迷宫有 { $width } × { $height } 格，而每边最多 512 格；请裁剪它，图片也可以用 --size 指定较小的大小
cells-not-found = 这幅图中没有找到网格；只能读取方形网格：每格一个符号，或者用 +--+ 或下划线画墙
picture-cut-short = 文件不完整：图片还没结束文件就结束了；请重新下载或保存
shape-is-blank =
    没有找到网格，而按形状读取时图片几乎全是{ $walls ->
        [0] 空地
       *[other] 墙
    }；请把图片裁剪到迷宫，或更改墙的深浅（--threshold）、哪些部分是墙（--invert）或大小（--size）
symbols-as-role =
    { $symbols } 为{ $role ->
        [Wall] 墙
        [Floor] 空地
        [Start] 起点
        [Exit] 出口
       *[Jewel] 宝石
    }
one-too-many =
    { $pos }的 { $symbol } 多余了：一个迷宫最多有{ $role ->
        [Start] 一个起点
        [Exit] 一个出口
       *[Jewel] 十颗宝石
    }
symbol-colour =
    { $colour ->
        [black] 黑色
        [red] 红色
        [green] 绿色
        [yellow] 黄色
        [blue] 蓝色
        [purple] 紫色
        [cyan] 青色
        [white] 白色
        [grey] 灰色
       *[background] 背景
    }
places-side-by-side = { $items }；{ $next }
read-several = 找到 { n-mazes }，已全部读取
read-two-lists-of-walls = 列表 { $lists } 似乎是同一个迷宫的竖墙和横墙，但被读成了两个迷宫；请另存为一个网格，让每个房间和每面墙各占一格
list-on-line = 第 { $line } 行
read-picture-with-doubts =
    找到 { $size } 的网格，但图片中有 { n-cells }不清楚；请检查：{ $first }{ $cells ->
        [1] {""}
        [2] {""}
        [3] {""}
       *[other] ；其余的已在编辑器的导入对话框中圈出
    }

## Writing a file

cannot-write = 无法写入 { $path }：{ $cause }
write-no-folder = 文件夹不存在，请另选位置
write-read-only = 文件或文件夹是只读的，请允许写入或另选位置
write-disk-full = 磁盘已满，请清理空间或另选磁盘
write-folder = 这是文件夹，请输入文件名
write-draft = { $maze }还是草稿：{ $missing }，请先放置
write-too-large = 文件将超过 64 MiB 的上限，请拆分文件或缩短备注
write-nothing-to-play = 没有可以玩的迷宫。每个迷宫都需要起点、出口，以及一条不超过步数上限的通路
write-encoding = 无法生成文件（{ $detail }）

## Exporting

export-first-maze-only = 一张图片只能容纳一个迷宫，这是 { $mazes } 个中的第一个
export-too-many-cases = 一个文件中有 { $cases } 组数据，而评测系统只允许 { $most } 组，请导出为测试数据包并减少每个文件的组数
export-left-out = 未包含{ $mazes }
left-out-draft = “{ $title }”（草稿）
left-out-impossible = “{ $title }”（无解）
left-out-more = 另外 { $more } 个
export-no-jewels = 第 { $puzzle } 题没有可收集的宝石
export-cells-too-small =
    { $others ->
        [0] 第 { $first } 题
       *[other] 第 { $first } 题和另外 { $others } 题
    }即使独占一页，格子也不足 3 毫米，请改用更小的迷宫
export-missing-letters = 本机没有能打印“{ $letters }”的字体，这些字会显示为问号；请删去它们，或安装包含它们的黑白字体
export-values-too-small =
    第 { $first } 题{ $others ->
        [0] {""}
       *[other] 和另外 { $others } 题
    }即使独占一页，分值也小得难以看清；请改用位数较少的分值，或把宝石分开
export-intro-cut = 说明文字在第 { $lines } 行之后被截断；请缩短它（练习册的封面能容纳的最多）
zip-damaged = 这不是完整的 zip 文件（{ $detail }）；请重新下载或导出
no-input-files = 其中没有 .in 文件
export-hydro-files = 共有 { $files } 个测试点，而在此时限下 Hydro 默认最多接受 { $most } 个
export-hydro-java-files = 共有 { $files } 个测试点；Java 的时限加倍，Hydro 默认最多接受 { $most } 个
export-hydro-memory = Java 的内存限制会加倍，因此 Hydro 默认不接受超过 { $most } MB 的内存限制
colours-side-by-side = { $items }或{ $next }
read-error-with-remark = { $cause }（{ $remark }）
svg-too-intricate = 这个 SVG 过于复杂，无法在几秒内绘制；请另存为 PNG
read-first-frame-only = 这是动画，只读取了第一帧
read-picture-in-svg-skipped = 跳过了 SVG 中的图片或图案；如果迷宫在其中，请把整幅图另存为 PNG
read-picture-unseen-edge = 找到 { $size } 的网格，但看不出迷宫的边界；请检查四边，补上缺少的空地
read-picture-in-part = 找到 { $size } 的网格，但网格之外还画有墙；请检查是否有遗漏
picture-ambiguous = 这张图片有多种识别结果；请选择一种：{ $options }
picture-alternative = { $colour }是墙，{ $size }
picture-alternative-with-flags = { $flags }（{ $alternative }）
export-domjudge-memory = 内存限制不超过 { $megabytes } MB 时，DOMjudge 会对所有题目停用 Java；请调高限制
