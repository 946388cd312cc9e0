## The tools to think with

tool-play = Move
tool-pair = Pair
tool-pencil = Pencil
tool-fold = Fold
tool-wall = Wall
clear-marks = Rub out
no-wall = The wall needs a drawing without crossings, with A and B on its rim.
supposed = if

pair-first-red = Pick two edges that join the same two groups.
pair-first-green = Pick two edges such that every path through one runs through the other.
pair-second = Now its partner. Or pick it again to suppose that it is your next move.
pair-supposed = Suppose that move is made. What pairs up now?
pair-true = A pair! Red is sure of one of them, so their ends count as one.
pair-series = In series! Green can spoil both, so they count as cut.
pair-wrong-path = They join different groups, and the marked path uses only one of them.
pair-wrong-ring = They join different groups, and the marked ring uses only one of them.
pair-wrong-inside = Both ends of the marked edge are in one group already.
pair-wrong-used = The marked edge is spoken for already.
pair-wrong-decided = Your marks decide the game already.
pair-refutes = By your marks, that move loses.
pair-proves-red = Your marks tie A to B: Red wins.
pair-proves-green = Your marks close every path: Green wins.

pencil-colour = { $colour ->
        [blue] Blue
       *[gold] Gold
    }
pencil-count = { $count } { $count ->
        [one] piece
       *[other] pieces
    }
pencil-pieces = { pencil-colour }
    { pencil-count }
pencil-pieces-loop = { pencil-colour } · loop
    { pencil-count }

proved = You have proved the win
proved-answers = Your marks have an answer to every move. On your turn, a tick shows the edge to play.
play-out = Play it out
play-by-hand = I’ll play
proof-caption = The proof
proof-broken = That move broke the proof: it no longer answers everything.

## Walking through a proof

walk-all = { $count } steps
walk-at = { $number } of { $count }
walk-back = The step before
walk-on = The next step
walk-red-step = The two edges marked { $number } join the same two groups. Red is sure of one of them, so those groups now count as one.
walk-red-last = Pair { $number } ties the group of A to the group of B. Red answers every cut in a pair, and wins.
walk-green-step = Every path through one edge marked { $number } runs through the other. Green can spoil both, so they now count as cut.
walk-green-last = Every path that is left runs through both edges marked { $number }. Green answers every move in a series, and wins.

## What the last move did to a proof

remark-red-idle = That cut threatens nothing.
remark-green-idle = Red’s move threatens nothing.
remark-red-attack = Green has cut one edge of a pair.
remark-green-attack = Red has taken one of two edges in series.
remark-red-breach = Green’s cut has broken the { $colour ->
        [blue] blue
       *[gold] gold
    } tree in two.
remark-green-breach = Red’s edge has broken the { $colour ->
        [blue] blue
       *[gold] gold
    } tree in two.
remark-red-kept = Red’s move keeps the proof whole.
remark-green-kept = Green’s cut keeps the proof whole.
remark-redrawn = That move still wins, but it broke the proof, so here is another.
