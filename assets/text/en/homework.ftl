## Sets

set-size = a set has from 1 to { $most } boards
set-board-too-large = a board in a set has at most { $most } edges
set-has-moves = in a set, Nim and a digraph start from the beginning: take the moves out of the level
in-board = board { $number }: { $cause }
bad-set-id = a set’s id is as the game wrote it, such as "s01ab23cd": delete it to have the set go by its title
set-unwinnable = with best play the student’s side loses on { $count ->
        [1] board
       *[other] boards
    } { $boards }
set-side-chosen = board { $board } names no side, so the student plays { $side }, who has the best of it
set-among-returns = this set came with returns, so anybody may have written it and it is passed over: give your own sets in a file of their own
too-long-for-a-chat = a chat would cut this code of { $count } characters: send it as a file
deal-named-tasks = a variant has other vertices and numbers than are named in the task of { $count ->
        [1] board
       *[other] boards
    } { $boards }
in-message = from { $sender }: { $cause }
mail-garbled = a part of this mail cannot be decoded: save each mail as a file of its own, or all as one mbox
mail-without-code = this is mail, and holds no share code
not-a-set = this is not a set: `shannon set` makes one of levels
several-parcels = it holds { $count } codes where one is needed: give just that one
bad-person-name = a name has from 1 to { $most } characters
answer-does-not-fit = that is not an answer to this board’s question
deal-size = sets are dealt to between 1 and { $most } students
deal-few-variants = { $count ->
        [1] every student gets the same game as board { $board }
       *[other] only { $count } different games were found as hard as board { $board }, so some students share one
    }, with its edges or situations shuffled where it has any

## The table

table-student = Student
table-solved = Solved
table-date = Handed in
table-hand-in = { $player }, { $number } of { $count }
table-needs-list = Not marked, since their variants are not among your sets: { $students }. Add the list of sets that was dealt.
table-needs-set = Not marked, since their set is not among yours: { $students }. If you gave it, add it.
table-uncounted = Tries and giving up are not known for { $students }, whose release did not record them.
table-nothing-marked = none of the returns is to these sets: give the dealt list or the set that they answer
table-player-with-set = { $player } (set: { $student })
table-awaited = Not handed in: { $students }.
table-honour = Every move was replayed, and the computer’s moves were made again. Names, dates, tries and help are on the student’s honour.
table-unchecked = * The computer’s moves in this game are unchecked: it was played against another version of the opponent. Its result stands.
table-no-originals = The boards are as the students sent them. Add your own sets to have them compared.
table-no-returns = there are sets here, but no returned homework
mark-cell-not-tried = –
mark-cell-not-handed-in = missing
mark-cell-gave-up = gave up
mark-cell-not-marked = not marked
mark-cell-unfinished = unfinished
mark-cell-won = won
mark-cell-held-draw = held the draw
mark-cell-drawn = only drew
mark-cell-lost = lost
mark-cell-right = right
mark-cell-wrong = wrong
mark-cell-false-reply = not genuine
mark-cell-other-board = other board
cell-unchecked = { $verdict }*
cell-with-help = { $verdict } ({ $help })
help-list = { $list }, { $next }
help-tries = { $count } tries
help-hint = hint
help-undo = undo
help-gave-up = gave up
doubt-false-reply = { $player }, board { $board }: move { $number } is not the one that the computer makes.
doubt-other-board = { $player }, board { $board }: this is not the board that was set.

## In a terminal

homework-words = On any board, `skip` goes on to the next. In a game, `hint` and `undo` help, and the teacher is told.
homework-terms = You play { $side } against { $opponent }.
homework-red = Red edges: { $edges }
homework-black = Black edges: { $edges }
homework-situation = Now: { $situation }. Moves: { $moves }
homework-prompt = Type { $wanted }:
homework-reply = The computer’s move: { $choice }
homework-hint = A best move: { $choice }
homework-send = Send this to your teacher:
not-understood = “{ $found }” is not { $wanted }
type-edge = an edge’s number
type-count = a number of matches
type-heap-and-count = a heap’s number and a number of matches
type-situation = a situation’s name
type-tree = the numbers of one tree’s edges
type-winner = red, green or first
type-ends = the names of two vertices
type-ring = the names of the knot’s vertices
