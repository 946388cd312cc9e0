## How to play Nim

how-switching = The switching game
how-nim = Nim
how-take-title = Take matches
how-take = In turn, take 1, 2 or 3 matches. A level may allow other counts, or lay out several heaps: a move takes from just one.
how-last-title = Mind the last one
how-last = Whoever takes the last match loses. On some levels it wins instead, and the table says so.
how-backwards-title = Think from the end
how-backwards = Leave 1 and you win. From 5, any move lets you leave 1. So which heap comes before 5?
how-nim-advice = A digraph game is played alike: move the token along an arrow, until a final situation names the result.

## Opening a digraph

digraph-question = Is this digraph a board, or a game whose arcs are the moves?
digraph-as-board = A board
digraph-as-game = A finite game

## The game tree

tree-open-tier = Next tier
tree-close-tier = Close a tier
tree-edge = { $side } { $edge }: { $from }–{ $to }
tree-marked-node = { $node }. { $mark }
