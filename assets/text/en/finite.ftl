too-many-moves = the game has more moves to try than the limit of { $limit }
review-cancelled = the review was cancelled

strategy-take-one = Take one
strategy-take-one-summary = Always takes 1.
strategy-copy = Copy
strategy-copy-summary = Takes 2 first, then what the opponent took while more than 5 are left, then 1.
strategy-complement = Complement
strategy-complement-summary = Makes the opponent’s take up to 4.
strategy-perfect = Perfect
strategy-perfect-summary = Always makes a best move.
strategy-own = Your own
strategy-own-summary = You choose one move in each situation.
strategy-needs-nim = the strategy `{ $strategy }` plays only Nim

verdict-winning = Winning: it beats every opposing strategy.
verdict-non-losing = Non-losing: it always wins or draws.
verdict-losing = Losing: this play beats it.

level-twenty-matches-title = Twenty matches
level-twenty-matches-lesson = Think from the end. How many matches would you hate to see on your turn?
level-first-or-second-title = First or second?
level-first-or-second-lesson = Twenty-five matches, and you choose who starts. The game is decided before a match is taken.
level-never-two-title = Never two
level-never-two-lesson = Take 1, 3 or 4. The old rhythm is broken, so work back from the end and find the new one.
level-last-match-wins-title = The last match wins
level-last-match-wins-lesson = Now you want the last match. What does that do to the numbers you aim for?
level-two-heaps-title = Two heaps
level-two-heaps-lesson = Take as many as you like, from one heap at a time. Look for a position where every move has a ready answer.
level-three-four-five-title = Three, four, five
level-three-four-five-lesson = The classic, with one winning move in twelve. Use what two heaps taught you, and take care at the very end.
level-hold-the-draw-title = Hold the draw
level-hold-the-draw-lesson = Take turns moving the token along the arrows. Your aim is not to lose, so look at where your opponent can go next.
