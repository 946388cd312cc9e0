## 1

chapter-two-paths-title = Two paths
chapter-two-paths-motto = Keep a spare
level-first-link-title = First link
level-first-link-lesson = Choose a black edge to make it red. Join A to B before Green cuts every way through.
level-bridge-title = The bridge
level-bridge-lesson = Green cuts one edge a turn, so a single path is never enough. Keep two alive until your line is whole.
level-ring-title = The ring
level-ring-lesson = Now you are Green. One cut anywhere closes a whole path, and Red cannot save the last one.
level-spectacles-title = Spectacles
level-spectacles-lesson = Two paths differ if even one edge does. There are four here: what do they have in common?
level-gem-title = The gem
level-gem-lesson = Watch the count of paths. A red edge cannot be cut, so take the edges that many paths share.
level-paper-boat-title = Paper boat
level-paper-boat-lesson = After each cut, look for an edge that all the remaining paths need. If there is one, take it at once.
level-kite-title = The kite
level-kite-lesson = This is the path rule: Red keeps paths alive, Green cuts all it can. Any opening wins here; what follows counts.

## 2

chapter-pairs-title = Pairs
chapter-pairs-motto = One cut, one answer
level-konigsberg-title = Königsberg
level-konigsberg-lesson = Two of Euler's bridges side by side are a pair: if Green cuts one, take the other. Press Pair and mark two such edges.
level-konigsberg-on-paper = Two of Euler's bridges side by side are a pair: if Green cuts one, take the other. Mark every pair.
level-mountains-title = Two peaks
level-mountains-lesson = A red edge makes one vertex of its two ends. Press Fold, make your move, and look for a new pair.
level-mountains-on-paper = A red edge makes one vertex of its two ends. Draw the board again after your move, and look for a new pair.
level-necklace-title = The necklace
level-necklace-lesson = A pair can wait until it is attacked; a lone link cannot. Only one move wins.
level-truss-title = The truss
level-truss-lesson = Take one side of a triangle, and the other two are a pair. Mark pair after pair from A to B, and your win is proved.
level-pyramid-title = The pyramid
level-pyramid-lesson = This game is under way, and only one move wins. Press Fold to see what the red edges have made of the board.
level-pyramid-on-paper = This game is under way, and only one move wins. Draw the board again, with the ends of each red edge as one vertex.
level-fish-title = The fish
level-fish-lesson = Pairs tie vertices into an island, and a move inside it is wasted. Mark them first, then play where they run out.
level-padlock-title = The padlock
level-padlock-lesson = Now you are Green. Mark Red's pairs, and see which route is one move from being safe.

## 3

chapter-the-cut-title = The cut
chapter-the-cut-motto = Play as Green
level-hourglass-title = The hourglass
level-hourglass-lesson = Press Wall: each cut joins the two cells beside it. Build a wall from shore to shore, and A is parted from B.
level-hourglass-on-paper = Put a dot in each cell, and one on each shore. A cut joins the two dots beside it: a wall from shore to shore parts A from B.
level-archipelago-title = Archipelago
level-archipelago-lesson = Red can hold each thick cluster together, so see it as one island. Which bridges could your wall cross?
level-bridg-it-3-title = Little Bridg-It
level-bridg-it-3-lesson = Two edges between the same two cells are a series: if Red takes one, cut the other. Mark them with Pair as they appear.
level-bridg-it-3-on-paper = Two edges between the same two cells are a series: if Red takes one, cut the other. Mark them as they appear.
level-leaf-title = The leaf
level-leaf-lesson = Your cuts are a tear that runs from cell to cell. It may start in the middle, so long as it reaches both shores.
level-bat-title = The bat
level-bat-lesson = A and B hang by two edges each. Cut one, and Red must take the other: think where that leaves you.
level-house-title = The house
level-house-lesson = The path rule can fail: the edge on the most paths loses here. Only one move wins, so study the Wall first.
level-house-on-paper = The path rule can fail: the edge on the most paths loses here. Only one move wins, so study the cells first.
level-shield-title = The shield
level-shield-lesson = There is no narrow place here. Any opening wins, but after it you have no move to waste.

## 4

chapter-second-move-title = Second move
chapter-second-move-motto = Answer every threat
level-wheel-title = The wheel
level-wheel-lesson = Green begins, and there is no pair yet. After the cut, find the move that starts a chain of pairs.
level-lantern-title = The lantern
level-lantern-lesson = Green begins. Your answer need not touch the cut: look for a move after which pairs run from A to B.
level-turtle-title = The turtle
level-turtle-lesson = Red begins. Keep Fold on, and watch for the pairs that each red edge makes.
level-turtle-on-paper = Red begins. Take the ends of each red edge as one vertex, and watch for the pairs that this makes.
level-crown-title = The crown
level-crown-lesson = Green begins. The two edges at A are no pair, yet if one is cut you need the other at once.
level-heart-title = The heart
level-heart-lesson = Green begins. These 24 edges link 13 vertices twice over with none to spare, so repair each cut at once.
level-star-title = The star
level-star-lesson = Red begins. The two edges at a tip are a series, unless it is A or B: mark them and see what is left.
level-window-title = The window
level-window-lesson = Red begins, and series alone are enough to win. Find the answer to that move, then mark them one after another.

## 5

chapter-classics-title = Classics
chapter-classics-motto = Famous graphs
level-cube-title = The cube
level-cube-lesson = Red begins, and a drawing with crossings has no wall. Two edges left at a corner other than A or B are still a series.
level-herschel-title = Herschel's graph
level-herschel-lesson = Red begins, but with no triangle here its first edge makes no pair. Look for a cut that starts a chain of series.
level-petersen-title = Petersen's graph
level-petersen-lesson = Red has two edges of graph theory's favourite counterexample. Lines that merely cross do not meet.
level-bridg-it-4-title = Bridg-It
level-bridg-it-4-lesson = David Gale's board is the same game for both sides, so whoever starts can win. Any opening wins.
level-durer-title = Dürer's solid
level-durer-lesson = This is the stone from the engraving Melencolia I. Red is well on the way: press Fold to see how far.
level-durer-on-paper = This is the stone from the engraving Melencolia I. Red is well on the way: merge the ends of each red edge to see how far.
level-cuboctahedron-title = Cuboctahedron
level-cuboctahedron-lesson = Three edges are cut already, yet any opening wins. Choose one that makes pairs, and see how far they take you.
level-dodecahedron-title = Dodecahedron
level-dodecahedron-lesson = Hamilton made a puzzle of this graph. Red has six edges: press Fold, and a smaller board appears.
level-dodecahedron-on-paper = Hamilton made a puzzle of this graph. Red has six edges: merge the ends of each, and a smaller board appears.

## 6

chapter-two-trees-title = Two trees
chapter-two-trees-motto = Lehman's theorem
level-acorn-title = The acorn
level-acorn-lesson = With Pencil, paint a blue tree and a gold one over all the vertices. Green's cut leaves one in two pieces: mend it from the other.
level-acorn-on-paper = In two colours, draw two trees over all the vertices. Green's cut leaves one in two pieces: mend it from the other.
level-compass-title = The compass
level-compass-lesson = Paint two trees again. When a cut breaks one, take an edge of the other across the gap: a red edge serves both.
level-sailboat-title = The sailboat
level-sailboat-lesson = Moving first is worth one edge, and the trees may skip vertices. Paint them one edge short, then take an edge across the gap.
level-honeycomb-title = Honeycomb
level-honeycomb-lesson = Green has trees too. Press Wall, and paint two trees that join the same cells, both shores among them.
level-honeycomb-on-paper = Green has trees too. Put a dot in each cell and on each shore, and draw two trees that join the same dots, both shores among them.
level-mushroom-title = The mushroom
level-mushroom-lesson = Lehman's theorem: whoever wins moving second has two trees. Red begins, so paint yours on the Wall.
level-mushroom-on-paper = Lehman's theorem: whoever wins moving second has two trees. Red begins, so draw yours from cell to cell.
level-butterfly-title = The butterfly
level-butterfly-lesson = The two trees need only join the same vertices, with A and B among them. Which can you leave out?
level-bridg-it-5-title = Grand Bridg-It
level-bridg-it-5-lesson = The theorem solves Bridg-It of every size. Any opening wins: paint the other edges as two trees, and keep mending.

## 7

chapter-the-machine-title = The machine
chapter-the-machine-motto = Swim against the current
level-bulb-title = The light bulb
level-bulb-lesson = Shannon's machine treats edges as resistors and takes the strongest current. Copy it here, and you lose.
level-rocket-title = The rocket
level-rocket-lesson = Current shows how busy an edge is, not whether it has a spare. Only one move wins.
level-theseus-title = Theseus
level-theseus-lesson = Shannon also built a mouse that learnt mazes. In this one, the strongest current leads to a dead end.
level-lightning-title = Lightning
level-lightning-lesson = Lightning takes the easiest way, and so does the machine. You need the way that can be mended.
level-fox-title = The fox
level-fox-lesson = Now the machine advises you, and Lehman plays Red. The strongest current is bait: paint your trees on the Wall.
level-fox-on-paper = Shannon's machine would cut the strongest current, and here that is bait. Draw two trees of cells instead.
level-gear-title = The gear
level-gear-lesson = The machine is Red, and you take over in mid-game. Only one move wins, and it is not the strongest current.
level-magnet-title = The magnet
level-magnet-lesson = A long game against the machine. It knows nothing of two trees: find yours, and it cannot stop you.

## 8

chapter-decoys-title = Decoys
chapter-decoys-motto = Trust only the theorem
level-mask-title = The mask
level-mask-lesson = The currents are hidden now, and the strongest current would mislead you anyway. Find two trees of cells, then cut.
level-tulip-title = The tulip
level-tulip-lesson = Only one move wins, and it is not the edge on the most paths. Look for the cut that starts a chain of series.
level-web-title = The web
level-web-lesson = The edge on the most paths is the spider's bait. Paint two trees of cells before you cut.
level-bell-title = The bell
level-bell-lesson = Only one move wins. Fold the board and mark its pairs before you choose.
level-owl-title = The owl
level-owl-lesson = The path rule has brought you far, but here the edge on the most paths loses. Two trees never do.
level-crab-title = The crab
level-crab-lesson = Part of this shell is safe already, and a move spent there loses. Paint the trees, and open where they are one edge short.
level-rose-window-title = The rose window
level-rose-window-lesson = Much of this window is ornament. Open in the right place, and pairs alone will run from A to B.

## 9

chapter-knots-title = Knots
chapter-knots-motto = Safe without a pair
level-igloo-title = The igloo
level-igloo-lesson = Each wheel is a knot: it has no pair, but two trees hold it together. Paint them, then grow both colours on to A and B.
level-manta-title = The manta
level-manta-lesson = A knot of five vertices hides here. Paint its two trees, then add vertex after vertex with one edge of each colour.
level-fan-title = The fan
level-fan-lesson = A knot is safe already, so opening inside it loses. Find it first, and grow your two trees out from it.
level-spinning-top-title = The spinning top
level-spinning-top-lesson = A wheel is a knot however many spokes it has. Find two here, then tie them together.
level-chapel-title = The chapel
level-chapel-lesson = Green begins, and nearly all is one knot. If a tree cannot reach a vertex, borrow an edge from the other and mend that.
level-big-top-title = The big top
level-big-top-lesson = A vertex with two edges is no help on the way from A to B. Leave those out, and look for a knot in the rest.
level-eagle-title = The eagle
level-eagle-lesson = There is no knot yet, but any opening wins by making one. Paint its two trees before you answer the first cut.

## 10

chapter-shores-title = Two shores
chapter-shores-motto = Green's trees of cells
level-pagoda-title = The pagoda
level-pagoda-lesson = Red begins, and series will not be enough. Press Wall, and paint two trees that join the same cells and both shores.
level-pagoda-on-paper = Red begins, and series will not be enough. Draw two trees that join the same cells and both shores.
level-amphora-title = The amphora
level-amphora-lesson = A series joins its two cells as surely as a cut does. Mark each one first, and your trees have fewer cells to reach.
level-labyrinth-title = The labyrinth
level-labyrinth-lesson = Red begins. Each red edge breaks one tree of cells in two: cut an edge of the other tree across the gap.
level-balloon-title = The balloon
level-balloon-lesson = Cells can make a knot too, and a cut inside it is wasted. Paint the trees, and open where they are one edge short.
level-bull-title = The bull
level-bull-lesson = Red begins. The right answer may lie far from the red edge, so follow the broken tree to find its two pieces.
level-mosaic-title = The mosaic
level-mosaic-lesson = Most openings lose here. Start from the series, and let the cells that they join show you the next one.
level-peacock-title = The peacock
level-peacock-lesson = Half of the openings lose. If a tree will not reach a cell, borrow an edge from the other tree and mend that one instead.

## 11

chapter-summit-title = The summit
chapter-summit-motto = Nothing but the theorem
level-lotus-title = The lotus
level-lotus-lesson = Any opening wins, and after it every move counts. Have both trees painted before you answer a cut.
level-castle-title = The castle
level-castle-lesson = Part of this castle will stand without your help. Find the knot, and spend your first move outside it.
level-strawberry-title = The strawberry
level-strawberry-lesson = A small board need not be an easy one. Prove your win on the Wall before the first cut.
level-strawberry-on-paper = A small board need not be an easy one. Prove your win with two trees of cells before the first cut.
level-scarab-title = The scarab
level-scarab-lesson = Red begins, and a short wall is not enough. Build one that you can mend.
level-maelstrom-title = The maelstrom
level-maelstrom-lesson = Green begins. Two trees on 23 vertices take 44 edges, and here are just 44: paint every one.
level-moth-title = The moth
level-moth-lesson = The short way draws you like a flame. Paint your trees, and see how far round the safe way goes.
level-gordian-knot-title = The Gordian knot
level-gordian-knot-lesson = Red begins, and no single stroke will do. Find two trees of cells, and cut the knot one strand at a time.
