hint-cancelled = the hint was cancelled
hint-lost = This position is lost against best play. The win, if there was one, lies a move or more back.
hint-win = You can still win. { $count ->
        [one] Just one move does it.
       *[other] { $count } moves do it.
    }
hint-win-any = You are winning, and no move can spoil it this turn.
hint-draw = You cannot force a win, but you need not lose. { $count ->
        [one] Just one move holds the draw.
       *[other] { $count } moves hold the draw.
    }
hint-draw-any = You cannot force a win, but no move loses this turn.

hint-look-edges = There is a winning move among the marked edges.
hint-look-arcs = Look at the marked arrows, and ask where your opponent could go after each.
hint-look-end = Work back from the end. Which numbers of matches would you hate to face?
hint-look-heap = Take from heap { $heap }. How many is for you to find.
hint-look-heaps = There is a winning move in heap { $one } or heap { $another }.

hint-win-move = To win, { $advice }.
hint-draw-move = To hold the draw, { $advice }.
hint-edge = play the ticked edge
hint-step = move to “{ $situation }”
hint-take = take { $count } { $count ->
        [one] match
       *[other] matches
    }{ $heaps ->
        [1] {""}
       *[other] {" "}from heap { $heap }
    }

why-unknown = This position cannot be explained: { $cause }.
why-ended = No move is left, and { $winner } has won.
why-ended-drawn = No move is left, and the game is drawn.

why-red-ended = Red edges join A to B, so Red has won.
why-red-finishes = The ticked edge completes Red’s line from A to B.
why-red-pairs = { $moves ->
        [0] Pairs tie
       *[other] After the ticked move, pairs tie
    } A to B.
why-red-knots = { $moves ->
        [0] Knots tie
       *[other] After the ticked move, knots tie
    } A to B.
why-green-ended = Green edges have cut every path from A to B, so Green has won.
why-green-finishes = The ticked edge lies on every path that is left.
why-green-pairs = { $moves ->
        [0] Green’s pairs close
       *[other] After the ticked cut, Green’s pairs close
    } every path.
why-green-knots = { $moves ->
        [0] Green’s knots close
       *[other] After the ticked cut, Green’s knots close
    } every path.

why-digraph-finishes = { $mover } moves to “{ $situation }” and wins at once.
why-digraph-won = { $mover } moves to “{ $situation }”. Every arrow from there leads to a situation where { $mover } has won or can force a win.
why-digraph-settles = No arrow lets { $mover } force a win. Moving to “{ $situation }” ends the game in a draw.
why-digraph-drawn = No arrow lets { $mover } force a win. After the move to “{ $situation }”, { $other } cannot force one either.
why-digraph-lost = Every arrow from “{ $situation }” leads to a situation where { $other } has won or can force a win.

why-nim-finishes = { $mover } takes { $count }, the last move there is, and wins.
why-nim-won = { $mover } wins by leaving { $situation }. { $reason }
why-nim-lost = { $mover } faces { $situation }, so { $other } wins with best play. { $reason }
nim-reason-last = Whoever faces a single match has to take it.
nim-reason-singles = Single matches go one a move, so whoever faces { $last ->
        [loses] an odd number of them has to take the last.
       *[wins] an even number of them leaves the last to the opponent.
    }
nim-reason-rounds = Whoever faces { $last ->
        [loses] one more than a multiple of { $round } loses: the opponent makes every take up to { $round }, until only the last match is left.
       *[wins] a multiple of { $round } loses: the opponent makes every take up to { $round }, and so gets the last match.
    }
nim-reason-list = Working back from the end shows which numbers lose for whoever faces them ({ $sizes }): every take from one of them lets the opponent win or leave another.
nim-reason-mirror = Two equal heaps lose for whoever faces them: the opponent copies every take in the other heap{ $last ->
        [loses] , until there is a chance to leave just one match.
       *[wins] , and so gets the last match.
    }
nim-reason-pairs = Split each heap into unequal bundles of 1, 2, 4, 8… and they all pair up: any take breaks a pair, and the opponent pairs them again{ $last ->
        [loses] , until there is a chance to leave an odd number of single matches.
       *[wins] , right down to the last match.
    }
nim-reason-grundy = These heaps play like { $sizes } in the Nim where any number may be taken, and Bouton’s rule says that whoever faces that loses.
