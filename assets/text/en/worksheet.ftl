## What is printed

sheet-untitled = Worksheet
sheet-answers = Answers: { $title }
sheet-name = Name: { $name }
sheet-number = Set { $number }
sheet-number-and-name = Set { $number }. Name:
sheet-missing-letters = the PDF’s typeface lacks these letters, so they print as boxes: { $letters }

sheet-switching = Red wants a red line from { $a } to { $b }, and Green wants to prevent it. They take turns to colour one black edge.
sheet-switching-all = On a board, Red wants a red line between the two ringed vertices, and Green wants to prevent it. They take turns to colour one black edge.
sheet-red = Red edges are thick.
sheet-green = Green edges are dotted and barred.
sheet-red-and-green = Red edges are thick, and green edges dotted and barred.
sheet-bands = The picture marks the first list with a solid band, and the second with a striped one.
sheet-knot-bands = The picture marks one of its two trees with a solid band, and the other with a striped one.

sheet-take = Players take turns to take matches from one heap. A move takes: { $counts }.
sheet-take-any = Players take turns to take any number of matches from one heap.
sheet-last-loses = Whoever makes the last move loses.
sheet-last-wins = Whoever makes the last move wins.
sheet-heap = Heap { $heap }: { $size }
sheet-take-only = take { $count }
sheet-take-from = take { $count } from heap { $heap }

sheet-digraph = Players take turns to move a token along an arrow. It stands on { $at }.
sheet-finals = A box ends the game, and names the winner; = is a draw.
sheet-draw-mark = =
sheet-best-arcs = A band marks each best move.
sheet-arcs = { $from } → { $to }
sheet-final = { $from }: { $result }
sheet-left-out = Not shown: { $count } more.

sheet-wins = { $side } wins
sheet-draw = it is a draw
sheet-over = The game is over: { $result }.
sheet-question = { $side } to move. Who wins with best play, and how?
sheet-answer = { $side } to move. With best play, { $result }.
sheet-unsolved = There is no answer to print: { $cause }.
sheet-winning-moves = { $count ->
        [1] The winning move
       *[other] The winning moves
    }: { $moves }.
sheet-drawing-moves = { $count ->
        [1] The move that holds the draw
       *[other] The moves that hold the draw
    }: { $moves }.
sheet-many-best = The best moves, { $count } in all: { $moves }
