generator-title = Fresh board { $seed }
generator-bad-size = a fresh board has from { $least } to { $most } edges
generator-bad-difficulty = the difficulty runs from 1 to 5
generator-cancelled = the search for a board was cancelled
generator-too-small = found no board of difficulty { $difficulty } with about { $edges } edges: ask for { $least } edges or more
generator-found-nothing = found no board of difficulty { $difficulty } with about { $edges } edges: try again with another seed or size
generator-no-outline = only a board of the switching game can be an outline
generator-bad-outline = an outline has at most { $most } vertices, each with its coordinates, and edges that form one piece without crossings, with A and B on its rim
