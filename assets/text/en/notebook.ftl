idea-1-title = Keep two paths
idea-1 = Green cuts one edge a turn, so a lone path with two black edges on it is as good as lost. Red therefore keeps at least two paths open, and Green cuts as many as it can. Two paths differ if even one edge does, so an edge that they all share cannot wait. This is sound advice, but not yet a way to win every time.

idea-2-title = A pair is safe
idea-2 = A red edge can never be cut, so its two ends count as one vertex. Two black edges between the same two vertices are a pair: when Green cuts one, Red takes the other. A pair is therefore as good as a red edge, and its ends count as one too, which may make a new pair. If pair after pair ties A to B, Red wins whoever moves next.

idea-3-title = Green builds a wall
idea-3 = A board without crossings divides the page into cells, and A and B on its rim divide the outside into two shores. A cut joins the two cells beside it, and Green wins exactly when its cuts join the shores. Two edges between the same two cells are a series: when Red takes one, Green cuts the other. So a series is to Green what a pair is to Red.

idea-4-title = An answer to every move
idea-4 = An extra edge of your own colour never harms you, so a board that you win moving second you also win moving first. That leaves three kinds of board: Red wins whoever starts, Green wins whoever starts, or the one who starts wins. To win moving second you need an answer to every attack. A winning first move is one that leaves you such a board.

idea-5-title = Only the links matter
idea-5 = The game depends on which vertices the edges join, and not on how they are drawn. A drawing with crossings has no cells, but pairs and series work there too. Two edges are a series if every path from A to B through one runs through the other. A game under way is just a smaller board: merge the ends of the red edges, and rub out the green ones.

idea-6-title = Lehman's theorem
idea-6 = A tree joins its vertices with no edge to spare, so a cut breaks it into two pieces. Suppose two trees with no edge in common join the same vertices, A and B among them. When Green cuts one, the other has an edge between the pieces: Red takes it, and has two trees again. Lehman proved that Red wins moving second exactly when there are two such trees.

idea-7-title = Current is only a guess
idea-7 = Shannon's machine treats black edges as equal resistors, red ones as wires and green ones as breaks. It puts a voltage across A and B, and takes the edge with the strongest current. That is often a good move, since short routes and narrow places carry the most. But current shows how busy an edge is, not whether it can be replaced, and so the machine can be beaten.

idea-8-title = Play where the gap is
idea-8 = The busiest edge may lie in a part of the board that is safe already, where a move gains nothing. When the one who starts wins, the two trees are exactly one edge short. As Red, paint one of them whole and the other in two pieces, with A in one piece and B in the other. Then take an edge of the whole tree that joins the pieces, and it serves both.

idea-9-title = Safe without a pair
idea-9 = A knot is a part of the board that Red can hold together although there is no pair in it. The smallest is four vertices, each joined to the other three: its six edges make two trees. A knot counts as one vertex, just as a pair does, and that may make new pairs and knots. Two trees on n vertices take 2n − 2 edges, so counting shows where to look, but only the trees are proof.

idea-10-title = Two trees of cells
idea-10 = On the wall, Green plays Red's game, with cells for vertices and the shores for A and B. So Green wins moving second exactly when two trees with no edge in common join the same cells, both shores among them. An edge that Red takes breaks one tree into two pieces. Green cuts an edge of the other tree between those pieces, and has two trees again.

idea-11-title = The whole game
idea-11 = Every position has a winner, and the winner has a proof that can be drawn. First merge the red edges and drop the green ones, then mark the pairs and the series. On what is left find two trees, of vertices for Red or of cells for Green, with your own move to supply one missing edge. From then on, mend whichever tree is broken, and no opponent can stop you.

## What each page's picture shows

idea-1-picture = Green can cut either edge marked 1, but not both.
idea-2-picture = Pair 1 makes 2 a pair, and then 3. One lone link is left, and Red takes it.
idea-3-picture = After the ticked cut, four series carry the wall from shore to shore.
idea-4-picture = Red starts. Whichever numbered edge Red takes, its partner is Green’s answer.
idea-5-picture = The Petersen graph cannot be drawn without crossings. Still, after the ticked cut, six series close every path.
idea-6-picture = Point at a blue or gold edge to see how it is mended.
idea-7-picture = The larger the arrow, the stronger the current. The strongest is blue.
idea-8-picture = Blue is whole and gold is in two pieces. The ticked edge joins them.
idea-9-picture = No two edges are a pair, yet blue and gold each join all four vertices.
idea-10-picture = Four series come first. Blue and gold then each join the shores and the cells between.
idea-11-picture = One move, four pairs, and two trees on what is left.
