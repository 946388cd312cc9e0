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
missing-field = the field “{ $field }” is missing
repeated-field = the field “{ $field }” is given twice
repeated-name = “{ $name }” is listed twice
repeated-edge = edge { $edge } is listed twice
red-and-green = edge { $edge } is both red and green
names-and-vertices = give either `vertices` or `names`, not both
illegal-move = move { $number } is illegal: { $cause }
