## Any file

load-at = line { $line }, column { $column }: { $cause }
did-you-mean = { $cause }; did you mean “{ $name }”?
one-of = { $cause }; expected one of: { $known }
file-not-found = there is no such file
file-forbidden = there is no permission to read the file
file-is-folder = this is a folder, not a file
file-unreadable = the file cannot be read: { $cause }
file-too-large = the file is larger than the limit of { $limit } MiB
too-many-edges = the board has more edges than the limit of { $limit }
too-many-vertices = the board has more vertices than the limit of { $limit }, two for each of at most { $edges } edges
ends-too-soon = the file ends too soon
unexpected = did not expect `{ $found }` here
trailing-text = the level has ended, but `{ $found }` follows it
unclosed-quote = this quotation mark is never closed
unclosed-comment = a comment is never closed
expected-mark = expected `{ $mark }`, found `{ $found }`
expected-text = expected text in double quotes, found `{ $found }`
expected-boolean = expected `true` or `false`, found `{ $found }`
expected-number = expected a number, found `{ $found }`
expected-count = expected a whole number, neither negative nor huge, found `{ $found }`
expected-word = expected a word without quotes, found `{ $found }`
expected-pair = expected a pair of values
bad-escape = this backslash starts no known escape; write `\\` for a backslash
unknown-vertex = there is no vertex “{ $name }”
equal-terminals = the terminals must be two different vertices
bad-coordinate = a coordinate must be a finite number of at most 12 digits before the point
options-need-a-board = terminals, the first side and merging edges apply only to the switching game
simple-renumbers = merging parallel edges would renumber edges that are already coloured

## The level file

newer-version = this is version { $version } of the format, and this release reads only version { $known }: update Shannon to open it
version-zero = there is no version 0; write `version: 1`
unknown-field = there is no field “{ $found }”
unknown-word = “{ $found }” means nothing here
unknown-opponent = there is no opponent “{ $found }”
unknown-situation = there is no situation “{ $name }”
situation-without-place = the situation “{ $name }” has no place, though others have
missing-field = the field “{ $field }” is missing
repeated-field = the field “{ $field }” is given twice
repeated-name = “{ $name }” is listed twice
repeated-edge = edge { $edge } is listed twice
red-and-green = edge { $edge } is both red and green
names-and-vertices = give either `vertices` or `names`, not both
illegal-move = move { $number } is illegal: { $cause }
field-of-another-game = the field “{ $field }” belongs to another game
code-newer = the share code holds something that this release does not know: update Shannon to open it
code-damaged = the share code is damaged or cut short, as its checksum does not match: copy it again

## Other people's graphs

file-empty = the file is empty
no-board = the file holds no board
not-text = this is not text in an encoding that can be read; save a spreadsheet as CSV in UTF-8, and unpack an archive
bad-encoding = the text is { $encoding }, but these bytes are not
guessed-encoding = the text is not UTF-8, so it was read as { $encoding }
foreign-format = { $format } cannot be read; save the graph as a list of edges, an adjacency matrix, GraphML, GML or DOT
file-is-backup = this is a backup of a player’s data, not a board; restore it in the game’s settings
too-many-boards = the file is past the limit of { $boards } boards, or of { $parts } vertices and edges in all
too-few-vertices = a board needs at least two vertices
no-terminals = the terminals are not given and there is no pair of vertices named A and B
cyrillic-terminals = { $cause } (the file's А or В is a Cyrillic letter, not a Latin one)
look-alikes = “{ $one }” and “{ $other }” look alike but are spelt differently, so they are two vertices
parallel-edges = { $count ->
    [one] { $count } edge repeats a pair of vertices and is kept as a parallel edge
   *[other] { $count } edges repeat a pair of vertices and are kept as parallel edges
}
skipped-line = line { $line }, “{ $text }”, was taken for a caption, not an edge
expected-name = expected a name, found `{ $found }`
read-as = read as: { $format }
boards-refused = boards that cannot be read: { $count } of { $total }
some-placed = only some vertices have a place, so all are laid out anew
labels-repeat = some labels do not tell the vertices apart, so those vertices are named by their ids
one-sided = the edge from “{ $from }” to “{ $to }” is given from one end only, unlike others; each such edge counts
both-ways = the edge from “{ $from }” to “{ $to }” is given in both directions
in-node = node { $number }: { $cause }
in-edge = edge { $number }: { $cause }

format-edges = List of edges
format-neighbours = Lists of neighbours
format-matrix = Adjacency matrix
format-edge-counts = Matrix of edge counts
format-incidence = Incidence matrix
format-dot = Graphviz DOT
format-graphml = GraphML
format-gml = GML
format-node-link = Node-link JSON
format-graph6 = graph6 or sparse6
format-dimacs = DIMACS
format-ron = Level file
format-json = Level as JSON
format-code = Share code

xml-broken = the XML is not well formed here
xml-too-deep = elements are nested deeper than the limit of { $limit }
xml-too-large = the XML has more parts than the limit of { $limit }
xml-entities = XML that defines entities of its own is not read
graphml-hyperedge = an edge joins two vertices, so a hyperedge cannot be read

graph6-character = graph6 and sparse6 have no character “{ $found }”
graph6-no-size = the line ends before it gives the number of vertices
graph6-length = the length of this graph6 line is wrong: with a vertex count of { $size } its edges take { $expected } characters, not { $found }
graph6-padding = the line is cut short, or goes on past its last vertex
graph6-nothing-before = a line that starts with `;` changes the graph before it, but no graph was read there

dimacs-no-problem = DIMACS needs a line `p edge VERTICES EDGES` before its edges
dimacs-line = expected an edge, `e FROM TO`
dimacs-vertex = there is no vertex { $found }: the `p` line numbers them 1 to { $size }
dimacs-count = the `p` line gives the number of edges as { $promised }, but the file has { $found }

dot-too-deep = braces are nested deeper than the limit of { $limit }
dot-too-many-pairs = counting repeats, the file spells out more edges than the limit of { $limit }
dot-unclosed-html = this `<` is never closed
dot-hyphen = an edge is `--` or `->`, and a name with a hyphen needs double quotes
dot-pos = `pos` must be two finite numbers, “x,y”, not “{ $found }”
dot-edge-list = “{ $found }” is not a list of this board's edge numbers
dot-invisible = edges that Graphviz hides with `style=invis` are on the board like any other
edges-painted = some edges are drawn red or green

table-one-end = an edge needs two vertices, with the same separator between them as in the other rows
table-extra-word = “{ $found }” may be a vertex, a part of a name or a label (a name with spaces goes in double quotes)
table-unclear-header = this row may be a header or an edge
table-two-separators = either the commas or the spaces may separate the vertices: put the names in double quotes
table-stray-quote = a separator must follow the closing quotation mark; within a name, write the mark twice
table-matrix = this may be a matrix, but it is not plainly one
table-neighbours = the numbers after the second may be weights or more neighbours
table-too-wide = the row has more columns than the limit of { $limit }
table-extra-columns = the edges were read from the columns { $from } and { $to }; passed over: { $others }
table-comment = line { $line } was taken for a comment; if it is an edge, put its first name in double quotes
table-marked-names = line { $line } and others like it were read as edges, not comments, since a vertex is named so
table-no-separator = no row has two vertices: put a comma or a space between the ends of each edge
table-unclear-columns = more than one pair of columns may hold the ends of the edges
table-dashes = the dash or arrow in each row may divide the two ends, or belong to a name
table-units = this row may hold units and not an edge: if it does, delete it
table-list = “{ $found }” may be one vertex or several
table-missing = “{ $found }” may stand for a missing edge
table-colons = these may be lists of neighbours, but they are not plainly so
table-wide = there are too many numbers in a row for one edge
table-split-brackets = the row comes apart inside its brackets: give each edge a row, or put the names in double quotes
unknown-column = there is no column “{ $name }”
equal-columns = the ends must be in two different columns

matrix-counts-or-weights = an entry above 1 in this matrix may be the weight of one edge, or count parallel edges
matrix-weights = each entry other than 0 was read as one edge, whatever its size
matrix-totals = the row and column “{ $name }” may hold totals
matrix-totals-skipped = the row and column “{ $name }” were taken for totals, not a vertex
matrix-not-square = an adjacency matrix is square, but this one is { $rows } by { $columns }
matrix-row-length = the number of entries in this row is { $found }, not { $expected }
matrix-no-column = the row “{ $name }” has no column of that name
matrix-too-tall = the matrix has more rows than the limit of { $limit }
incidence-column = column { $column } of the incidence matrix does not mark the two ends of an edge
no-such-level = there is no such file, and no shipped level has this id

class-list-header = “{ $text }” stands above the names, and is passed over
class-list-columns = the list has several columns, and no header tells which hold the names
class-list-private = a name here would carry an address or a grade into the student’s link: put the names in columns of their own
class-list-no-name = this row has no name

doubt-colours = Are the red and green edges already taken?
doubt-two-way = Is an edge that is given both ways one edge?
doubt-dashes = Does a dash or an arrow divide the two ends of each edge?
doubt-lists = Can a cell list several vertices?
doubt-missing = Does that value mean “no edge”?
doubt-totals = Do that row and column hold totals?
doubt-yes = Yes
doubt-no = No
