side-red = Red
side-green = Green
side-a = A
side-b = B

move-of-another-game = this move belongs to another game
game-is-over = the game is already over
not-switching = this level is not a switching game
no-such-edge = there is no edge { $edge }: the edges are numbered 1 to { $count }
edge-taken = edge { $edge } is already coloured
irregular-few-edges = vertex “{ $vertex }” has fewer than two edges
irregular-unreachable = vertex “{ $vertex }” is not connected to “{ $terminal }”

nim-no-heaps = Nim needs at least one heap
nim-bad-takes = `take` needs at least one count, and every count must be 1 or more
no-such-heap = there is no heap { $heap }
take-not-allowed = the rules do not allow taking { $count }
take-too-many = cannot take { $count } from heap { $heap }, which holds { $size }

too-many-situations = the game has more situations than the limit of { $limit }
arc-to-nowhere = the arc from “{ $from }” leads to “{ $situation }”, which has neither arcs nor a result
final-without-result = “{ $situation }” is a final situation but has no result
result-with-arcs = “{ $situation }” has a result, so it cannot have arcs too
digraph-cycle = play could go on for ever round the cycle { $cycle }
no-such-start = the start “{ $situation }” has neither arcs nor a result
no-such-arc = no arc leads from “{ $from }” to “{ $to }”
