## Editing

all-jewels-placed = All ten jewels are placed. Drag one, or right-click one to remove it.
n-markers = { $count } starts, exits and jewels
no-place-in-paste = There was no place for { $markers }. Each needs a free cell, and a maze holds it only once.
no-place-in-move = There was no place for { $markers }. Move the selection elsewhere, or use Undo.
cut-off = This removed { $markers }. Use Undo to restore the maze.
cut-off-in-mazes = This removed a start, an exit or a jewel from { n-mazes }. Use Undo to restore them.
applied-to-mazes = This was done to all { $mazes } selected mazes.
one-maze-at-a-time = This command takes one maze, so only "{ $title }" is selected now.
paste-too-large = The pasted cells are { $pasted } and the maze is { $size }, so some will not fit.
jewel-is-worth = { $jewel } is worth { $value }
paste-without-values = The pasted cells came without values, so { $values }. Use Copy Maze to keep values between windows.
added-mazes = Added { n-mazes } to the list.
goal-now-hidden = The added mazes hide their goal, so the whole set now does.
copied-mazes =
    Copied { $mazes ->
        [one] the whole maze
       *[other] { $mazes } mazes
    }. Paste into this file or another.
copied = Copied to the clipboard.
already-sorted = The mazes are already in order of depth.
added-contest-tests = Added { $cases } test cases in { $files } files. Export them as Tests (zip).
added-failing-cases =
    Added { $cases ->
        [one] 1 failing case
       *[other] { $cases } failing cases
    } at the end of the list.
cannot-paste-because = The clipboard cannot be pasted: { $error }.
cannot-paste = The clipboard cannot be pasted
cannot-play-draft = That maze needs a start and an exit to be played.
settings-not-saved = Settings will not be remembered ({ $cause }).
job-failed = this failed through a fault in jewelmaze ({ $detail }); your mazes are unharmed
panicked-last-time = jewelmaze met a bug last time. For a bug report, its log is { $log }

## Files

untitled = Untitled
no-recovery = Unsaved work cannot be kept safe from a crash ({ $cause }). Save often.
recovery-damaged = some unsaved work was too damaged to open, and is kept as { $path }
cannot-reopen = The last file could not be reopened: { $error }.
cannot-import = This file cannot be imported
cannot-reload = This file cannot be reloaded
cannot-open = This file cannot be opened
cannot-discard = The recovered work cannot be deleted
now-in-other-symbols = it now uses other symbols; open it again
reloaded = Reloaded { $name }, which another program had changed.
only-first-opened = Only the first file was opened. File > Import adds the others.
file-deleted = { $name } was moved or deleted. Save to keep your mazes.
file-changed-unreadable = The file was changed and cannot be read: { $error }. Save to keep your mazes.
export-busy = The last export is still being made. Try again when it is done.
saved = Saved { $name }.
exported = Exported { $path }.
more-export-warnings =
    The Export dialog lists { $more ->
        [one] 1 more warning
       *[other] { $more } more warnings
    }.
opening-viewer = Opening the booklet. Print it from your PDF viewer.
no-viewer = No program could be found to open { $path }.

## The window

no-chinese-font = No Chinese font is installed, so the editor stays in English. Install one, such as Noto Sans CJK, and start the editor again.
no-window = The window cannot be opened ({ $cause }). The editor needs a display with OpenGL.
too-much-text = That is too much text to paste into a field.
tested-maze-deleted = That maze has been deleted since the test.
saved-reports =
    Saved { $reports ->
        [one] 1 report
       *[other] { $reports } reports
    } in { $folder }.
