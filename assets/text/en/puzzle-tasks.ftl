## The kinds of puzzle, and what each asks

goal-only-move = Only move
goal-two-trees = Two trees
goal-who-wins = Who wins?
goal-missing-edge = Missing edge

task-only-move = { $side ->
    [green] Green is to move. Find the move that wins.
   *[red] Red is to move. Find the move that wins.
}
task-two-trees = Paint the edges in two colours so that each colour alone links all the vertices.
task-who-wins = Who wins with best play: Red, Green, or whoever starts?
task-missing-edge = { $side ->
    [green] Draw one more edge so that Red wins even though Green starts.
   *[red] Draw one more edge so that Red wins by moving first.
} It may not join A to B.
