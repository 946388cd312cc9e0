format-dot-game = DOT as a finite game
also-reads-as = it can be read in another way too: { $format }
dot-board-or-game = this digraph could be a board or a finite game
dot-undirected-game = a finite game needs a `digraph`, whose arcs are the moves
dot-empty-game = the digraph has no situation
dot-no-result = the final situation “{ $situation }” has no result: give it `[result=A]`, `[result=B]` or `[result=draw]`
dot-unknown-result = a result is A, B or draw, not “{ $found }”
dot-two-starts = the game could start at “{ $one }” or “{ $other }”: name the start with `shannon_start=…`
