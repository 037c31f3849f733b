### What handouts say, in each of their languages.

## On paper

usual-title = Jewel mazes
handout-rules = Walk from the start to the exit, one square to a step, never diagonally. Collect as many points as you can before your steps run out. You may go back over a square or past the exit, but each jewel counts once.
handout-start = Start
handout-exit = Exit
handout-jewel = Jewel and its points
handout-name = Name
handout-answers = Answers
n-puzzles =
    { $puzzles ->
        [one] 1 puzzle
       *[other] { $puzzles } puzzles
    }
n-steps =
    { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }
n-points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
points-with-sum = { n-points } ({ $sum })
card-number = Puzzle { $number }
card-steps-and-goal = { n-steps } · goal { $goal }
card-with-level = Level { $level } · { $task }
card-my-score = My score
card-no-route = The exit cannot be reached in time.
card-draft = This is a draft: it needs a start and an exit.

## Playing, on the page and in the window

play-undo = Undo
restart = Restart
finish = Finish
try-again = Try Again
play-of-goal =
    { $goal ->
        [one] of 1 point
       *[other] of { $goal } points
    }
play-points =
    { $score ->
        [one] point
       *[other] points
    }
play-advice = Collect what you can, and reach the exit before your steps run out.
play-no-way = There is no way to get there.
play-too-far = You do not have enough steps for that.
play-out-of-reach = You can no longer reach the exit. Undo, or restart.
play-on-exit = You are on the exit. Press Finish.
play-on-exit-early = You are on the exit. Press Finish, or walk on for more.
play-best = Best possible!
play-short =
    { $short ->
        [one] 1 point
       *[other] { $short } points
    } short
play-not-best = You can score more
way-too-long = { n-steps }: { $excess } too many
way-with-gain = { n-steps }, +{ $gain }

## The page

page-all-puzzles = All puzzles
page-position = { $number } of { $puzzles }
page-rules = Rules
page-play = Play
page-walker = You
page-next = Next
page-steps-left =
    { $steps ->
        [one] step left
       *[other] steps left
    }
page-how-to-walk = Tap a square to walk there, or use the arrow keys.
page-how-to-finish = When you stand on the exit, press Finish.
page-goal = The goal is the highest score that the puzzle allows.
page-one-star = You reach the exit
page-two-stars = You score three quarters of the goal
page-three-stars = You score the goal
page-see-all = See the whole maze
page-zoom-in = Zoom in
page-all-finished =
    All finished! { $puzzles ->
        [0] Every score is the highest there is.
        [one] One can still be beaten.
       *[other] { $puzzles } can still be beaten.
    }
page-cannot-run = These are pictures of the puzzles, to solve by eye or on paper. To play them, save this file and open it in an up-to-date browser, such as Chrome or Firefox, with JavaScript on.

## For a screen reader

said-maze = The maze. Walk with the arrow keys.
said-place = Row { $row }, column { $column }.
said-jewel = Jewel worth { $value }
said-picked-up = Picked up { $value }.
said-wall = Wall.
said-open = You can go: { $ways }.
said-up = up
said-down = down
said-left = left
said-right = right
said-stars =
    { $stars ->
        [0] No stars yet
        [one] 1 star
       *[other] { $stars } stars
    }

## Hints and reasons

hint = Hint
hint-take-back = You can no longer get the best score. Take back { n-steps }, to the circled square.
take-back-steps = Take back { n-steps }
hint-jewel-count =
    The best route takes { $taken ->
        [one] 1 jewel
       *[other] { $taken } jewels
    }. You have { $held }.
hint-leaves = The best route leaves the crossed-out jewel.
hint-go-for = Go for the circled jewel next.
hint-exit = You have the best score. Go to the exit, and press Finish.
hints-taken =
    { $hints ->
        [0] No hints
        [one] 1 hint
       *[other] { $hints } hints
    }
card-answer = Best: { $points }, in { n-steps }.
reason-more-needs = { $points } would take { n-steps }, and you have { $budget }.
reason-nothing-left = There is nothing more to collect.

## The page's keys, list and results

page-keys = Keys: the arrows or WASD walk, Backspace undoes, R restarts, Enter finishes, and Page Up and Page Down change the puzzle.
page-hint-key = H gives a hint.
page-tap-to-zoom = Tap the maze to zoom in. Then drag it to look round.
page-drag = Tap a square to walk there. Drag the maze to look round.
page-my-best = My best: { $score }
page-started = Started
page-not-finished = not finished
page-not-kept = This browser keeps nothing, so your stars and walks go when you close the page.
page-new-player = New player
page-new-player-question = Clear all the stars and walks of these puzzles, for a new player?
page-clear = Yes, clear them
page-cancel = Cancel
page-copy-results = Copy my results
page-copied = Copied. Paste it into a message to your teacher.
page-copy-by-hand = Copy these lines, and paste them into a message to your teacher.
