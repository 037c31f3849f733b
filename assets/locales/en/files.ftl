## Limits. Errors and warnings are clauses, which "sentence" completes. The command line prints them too.

limit-width = the width must be 1 to { $most }, not { $found }
limit-height = the height must be 1 to { $most }, not { $found }
limit-budget = the step budget must be 0 to { $most }, not { $found }
limit-value = a jewel's value must be 0 to { $most }, not { $found }
limit-no-mazes = a file needs at least one maze
limit-mazes = a file holds at most 10,000 mazes; split it into several files
limit-cells = a file holds at most 16 million cells in all; split it into several files
missing-start = it has no start (@)
missing-exit = it has no exit (<)

## The judge's limits

breach-draft = { $missing }, so it is a draft
breach-size = it is { $size }; the judge allows up to { $most } × { $most }
breach-budget = its step budget is { $budget }; the judge allows 1 to { $most }
breach-no-jewels = it has no jewels; the judge wants 1 to { $most }
breach-letters = its jewels { $letters } leave a gap in the letters; export reletters them from A
breach-sum = its values add up to { $sum }, which overflows the 32-bit sum that solutions use

## Reading a file

place-case = case { $case }
place-line = line { $line }
place-column = column { $column }
place-within = { $wide }, { $narrow }
read-too-large = it is larger than the limit of 64 MiB; split it into several files
read-binary = it is a binary file, and neither UTF-8 text nor a PNG, JPEG, GIF, BMP or WebP picture; save it as one of those
read-empty = it is empty; there is no maze to read
read-folder = it is a folder; choose a file in it
read-no-such-file = there is no such file; check the name and the folder
read-no-permission = you have no permission to read it
save-as-utf-8 = some of its letters are not UTF-8; save it as UTF-8 in a text editor
read-damaged-text = a name, a note or a comment is damaged: { save-as-utf-8 }

## Reading rows

row-too-short = row { $row } is too short: it has { n-cells } but the width is { $width }; make every row that long
row-too-long = row { $row } is too long: it has { n-cells } but the width is { $width }; make every row that long
unknown-cell = unknown cell { $symbol } at { $pos }; use * for wall, . for floor, @, < or A to J
two-starts = there are two starts, at { $earlier } and at { $later }; remove one
two-exits = there are two exits, at { $earlier } and at { $later }; remove one
jewel-twice = jewel { $jewel } appears twice, at { $earlier } and at { $later }; remove one

## Reading the judge's input

case-jewel-without-value =
    jewel { $jewel } has no value: line { $line } gives { $values ->
        [one] 1 value
       *[other] { $values } values
    }; letter the jewels from A, or add values
case-header = expected the four numbers "W H L M" (width, height, step budget, jewels) but found { $found }
case-jewel-count = the number of jewels must be 0 to 10, not { $found }
case-value-count =
    { $values ->
        [one] 1 value
       *[other] { $values } values
    } for { n-jewels }; give each jewel one value
number-after-comma = "{ $text }" follows a comma, which may mark thousands or part two numbers; remove the comma
number-too-large = "{ $text }" is past every limit: sides go up to 512, and step budgets and values to 1000000000
number-not-whole = "{ $text }" is not a whole number; write digits only
case-too-wide = too wide: { $limit }
case-too-tall = too tall: { $limit }
case-negative-value = negative value: { $limit }
case-too-few-rows =
    the grid ends after { $found ->
        [one] 1 row
       *[other] { $found } rows
    } but the height is { $height }; add rows or correct it
case-too-many-rows = the grid has more rows than its height of { $height }; remove this row or correct the height
case-sides-swapped = the width and height are swapped: the grid is { $height } wide and { $width } high; write "{ $height } { $width }", width first
too-much-prose = a million lines up to here are in no grid; keep only the mazes in the file
second-input = a second input seems to begin here; put each in a file of its own, or remove this count
header-without-rows = no rows follow these numbers; add the grid right below its values, or remove them
more-cases-than-stated = more cases than stated: line { $line } says { $stated }, but more follow; correct the count
fewer-cases-than-stated = fewer cases than stated: line { $line } says { $stated }, but the input ends after { $found }; correct the count
case-layout = a case is a line "W H L M", then M values, then H rows
stray-header = "{ $text }" looks like a header, but belongs to no case; { case-layout }
stray-row = "{ $text }" looks like a row, but belongs to no case; { case-layout }
read-unplaced-jewel = case { $case }, line { $line }: jewel { $jewel } has a value but is not on the grid, so it cannot be collected
read-last-row-apart = case { $case }, line { $line }: this is set apart from the grid, but was read as its last row
read-more-warnings = and { $more } more like these
read-doubtful-count = read { n-cases }; if the { $stated } on line { $line } is their count, it is wrong
read-no-count = there is no count of cases above the first; read all { $found }

## Reading RON. $detail is the parser's own English.

ron-trailing-data = more data follows the closing bracket; move it inside, or remove it
ron-unknown-field = { $detail }; mend its spelling or remove it
ron-missing-field = { $detail }; add it
ron-expected-letter = { $detail }; write a letter in single quotes, as in 'A'
ron-expected-number = { $detail }; write a whole number from 0 to 1000000000
ron-syntax = { $detail }; look for a missing comma, quote or bracket here or just above
ron-jewel-without-value = jewel { $jewel } has no value; add '{ $jewel }': 100 to the values above
ron-newer-version = format version { $newer } is newer than this program's { $known }; update jewelmaze to open it
ron-unknown-version = there is no format version { $other }; write version: { $known }
ron-in-case = in case { $case }, { $cause }
ron-not-a-jewel = { $letter } is not a jewel; use 'A' to 'J'
ron-two-values = jewel { $jewel } has two values; remove one
ron-take-and-leave = { $jewel } is in both take and leave; remove it from one of them
ron-wish-without-jewel = { $field } names { $jewel }, which is not on the grid; remove that letter
ron-unknown-check = there is no check named "{ $name }"; accept takes these names: { $known }
read-unread-judge-input = it also holds judge input, which was not read
read-unread-mazes = the text from line { $line } on seems to hold other mazes, which were not read
ron-wrong-size = size says ({ $width }, { $height }), but the rows make ({ $columns }, { $rows }); put back what was lost, or correct the size
unknown-language = there are no handouts in "{ $code }"; the languages are { $known }

## Importing grids and pictures

grid-without-header = expected the four numbers "W H L M" (width, height, step budget, jewels) and the values above the grid
row-of-another-maze = this looks like a row of another maze; keep one grid to a file, with no words between its rows
no-maze-found = no grid was found, so it holds no maze; expected RON, the judge's input, a grid of symbols, or a picture
uneven-rows = this row has { n-cells } but the first has { $width }; make every row as long
map-size-differs = the header says { $size }, but the map below is not that size; correct one of them
not-one-symbol = no grid was found, since "{ $text }" is not one symbol; give each cell one
picture-damaged = the picture is damaged or incomplete ({ $detail }); save it again
picture-too-large = the picture has { $width } × { $height } pixels, and the limit is 40 million; scale it down
symbol-space = space
symbol-count = { $symbol } ({ $count })
unsure-symbols = cannot tell the meaning of { $unsure } in a grid of { $found }; open it in the editor, or give `convert` the flags --wall, --floor, --start, --exit and --jewel
symbols-side-by-side = { $items } { $next }
read-line-left-out = line { $line } ("{ $text }") was not read as a row
read-row-apart = line { $line } is set apart by a blank line, but was read as a row
read-as-bare-grid = this is a bare grid, with the default step budget of { $budget } and values of { $value }
read-with-legend = read { $legend }, with the default step budget of { $budget } and values of { $value }
read-picture-exactly = read the picture cell for cell at { $size }
read-picture-as-shape = read the picture as a shape at { $size }, which only approximates it
read-picture-as-placed = read { $size } cells on the grid that you placed
grid-too-large = the maze has { $width } × { $height } cells, and the limit is 512 a side; crop it, or for a picture choose a smaller size with --size
cells-not-found = no grid was found in this drawing; only square grids are read, with a symbol to each cell, or with walls drawn as in +--+ or in underscores
picture-cut-short = the file is incomplete: it ends before the picture does; download or save it again
shape-is-blank =
    no grid was found, and as a shape the picture is nearly all { $walls ->
        [0] floor
       *[other] wall
    }; crop it to the maze, or change the wall darkness (--threshold), which parts are wall (--invert) or the size (--size)
symbols-as-role =
    { $symbols } as { $role ->
        [Wall] wall
        [Floor] floor
        [Start] start
        [Exit] exit
       *[Jewel] jewel
    }
one-too-many =
    { $symbol } at { $pos } is one too many: a maze has { $role ->
        [Start] one start
        [Exit] one exit
       *[Jewel] ten jewels
    } at most
symbol-colour = { $colour }
places-side-by-side = { $items }; { $next }
read-several = found { n-mazes }, and read them all
read-two-lists-of-walls = the lists { $lists } seem to be one maze's vertical and horizontal walls, but were read as two mazes; save it as one grid, with a cell for each room and each wall
list-on-line = on line { $line }
read-picture-with-doubts =
    found a grid of { $size }, but the picture is unclear in { n-cells }; check these: { $first }{ $cells ->
        [1] {""}
        [2] {""}
        [3] {""}
       *[other] ; and the rest, which the editor's Import dialog rings
    }

## Writing a file

cannot-write = cannot write { $path }: { $cause }
write-no-folder = its folder does not exist; choose another place
write-read-only = the file or its folder is read-only; allow writing or choose another place
write-disk-full = the disk is full; free some space or choose another disk
write-folder = it is a folder; give a file name
write-draft = { $maze } is a draft: { $missing }; place one first
write-too-large = the file would pass the limit of 64 MiB; split it or shorten its notes
write-nothing-to-play = no maze here can be played; each needs a start, an exit and a way between them within its step budget
write-encoding = the file could not be made ({ $detail })

## Exporting

export-first-maze-only = a picture holds one maze, so this is the first of { $mazes }
export-too-many-cases = there are { $cases } test cases in one file, and the judge allows { $most }; export them as Tests (zip) with fewer to a file
export-left-out = left out { $mazes }
left-out-draft = "{ $title }" (a draft)
left-out-impossible = "{ $title }" (impossible)
left-out-more = { $more } more
export-no-jewels = puzzle { $puzzle } has no jewels to collect
export-cells-too-small =
    { $others ->
        [0] puzzle { $first } has
       *[other] puzzle { $first } and { $others } more have
    } cells under 3 mm even on a full page; use a smaller maze
export-missing-letters = no font here can print "{ $letters }", so each shows as ?; remove them, or install a black-and-white font that has them
export-values-too-small =
    the values in puzzle { $first }{ $others ->
        [0] {""}
       *[other] {" "}and { $others } more
    } are too small to read even on a full page; use shorter values, or move the jewels apart
export-intro-cut = the intro is cut off after { $lines } lines; shorten it (a booklet's cover has room for most)
zip-damaged = this is not a whole zip file ({ $detail }); download or export it again
no-input-files = there is no .in file in it
export-hydro-files = there are { $files } test files, and by default Hydro refuses more than { $most } with this time limit
export-hydro-java-files = there are { $files } test files, and by default Hydro refuses more than { $most } for Java, which gets twice the time
export-hydro-memory = by default Hydro refuses a memory limit over { $most } MB for Java, which gets twice the memory
colours-side-by-side = { $items } or { $next }
read-error-with-remark = { $cause } ({ $remark })
svg-too-intricate = this SVG is too intricate to paint in a few seconds; save it as a PNG
read-first-frame-only = it is an animation, and only its first frame was read
read-picture-in-svg-skipped = a picture or a pattern inside the SVG was skipped; if the maze is in it, save the whole as a PNG
read-picture-unseen-edge = found a grid of { $size }, but nothing shows where the maze ends; check its edges, and add any rows of floor that are missing
read-picture-in-part = found a grid of { $size }, but more walls are drawn outside it; check that nothing is missing
picture-ambiguous = the picture fits more than one reading; choose one: { $options }
picture-alternative = { $colour } walls, at { $size }
picture-alternative-with-flags = { $flags } for { $alternative }
export-domjudge-memory = with a memory limit of { $megabytes } MB or less, DOMjudge disables Java for every problem; raise the limit
