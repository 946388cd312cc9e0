## The door to the puzzles

puzzles = Puzzles
today = Today
day = { $day } { month-short }
dated-puzzle = { $source } · { $goal }
daily-play = Play the daily puzzle
daily-continue = Continue the daily puzzle
day-solved = { $day }, solved
day-to-come = That day’s puzzle is still to come.
week-back = The week before
week-on = The week after
weekday-letter = { $weekday ->
        [0] Mo
        [1] Tu
        [2] We
        [3] Th
        [4] Fr
        [5] Sa
       *[6] Su
    }
streak-none = One a day, harder through the week
streak = { $count } { $count ->
        [one] day
       *[other] days
    } in a row
streak-and-best = { streak } · best { $best }
share-result = Share result
result-copied = Your result is copied. It gives nothing away.
daily-shared = Shannon, { $day } · { $goal } · grade { $grade } of 5
daily-helped = ✓ Solved with help
daily-tries = ✓ { $count ->
        [1] Solved at the first try
       *[other] Solved in { $count } tries
    }

rated = Rated puzzles
rating = Your rating is { $rating }
rating-change = Rating { $rating } ({ $change })
mistakes = Your mistakes
mistake = Your mistake
mistakes-none = Lost games come back here
mistakes-later = The next comes back on { $day }
mistakes-due = { $count } to put right
mistake-returns = { $count ->
        [1] It comes back tomorrow
       *[other] It comes back in { $count } days
    }
mistake-learnt = Right three times: it is learnt

## A puzzle in hand

vertex-named = Vertex { $name }
answer-red = Red
answer-first = Whoever starts
answer-green = Green
edge-too-easy = that edge would join A to B by itself
give-up = Give up
hint-who-wins = If { $starter } starts, { $winner } wins.
hint-one-end = A right edge starts at the marked vertex.
hint-both-ends = Join the two marked vertices.

## After the answer

ruling-solved = Solved
ruling-helped = Solved, with help
ruling-shown = The answer
ruling-red = Red wins, whoever starts
ruling-first = Whoever starts wins
ruling-green = Green wins, whoever starts
ruling-wrong-move = That move loses
ruling-wrong-edge = That edge is not enough
ruling-wrong-class = Not if { $starter } starts
ruling-trees-fell = The trees did not hold
side-starts = { $side } starts
puzzle-answer = Answer

## Endless

endless-invitation = How far can three lives take you?
endless-best = Your best run is { $best }
endless-new-best = That is your best run
endless-won = { $count } won in this run
endless-over = The run is over, with { $count } won
endless-practice = This game is only for practice
lives-left = { $halves ->
        [0] No life
        [1] Half a life
        [2] One life
        [3] One and a half lives
        [4] Two lives
        [5] Two and a half lives
       *[6] Three lives
    } left
help-costs = Hints and undo cost half a life on each board
help-is-paid = Help on this board is paid for
give-up-question = Give up this board?
give-up-warning = It costs a life, and another board takes its place.
give-up-board = Lose a life
