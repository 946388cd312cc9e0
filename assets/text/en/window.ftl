## Everywhere

game-name = Shannon
verbatim = { $text }
number = { $number }
percent = { $number }%
out-of = { $count } / { $total }
back-to = ‹ { $place }
back = Back
menu = Menu
close = Close
cancel = Cancel
done = Done
save = Save
understood = Got it
notice = Please note
step-down = { $name }: less
step-up = { $name }: more
key-escape = Esc
key-control = Ctrl
key-command = Cmd
month-short = { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
date = { $day } { month-short } { $year }, { $time }
board-size = { $vertices } { $vertices ->
        [one] vertex
       *[other] vertices
    }, { $edges } { $edges ->
        [one] edge
       *[other] edges
    }
symbol-close = ×
symbol-minus = −
symbol-plus = +
symbol-good = ✓
symbol-bad = ?
symbol-loses = ×
symbol-wait = …
symbol-menu = •••
symbol-undo = ↺
symbol-redo = ↻
no-display = Shannon needs a display to open its window, and found none.
no-graphics = Shannon found no graphics driver to draw with: install a Vulkan driver, such as Mesa’s, which also works without a graphics card.

## Title and campaign

tagline = One player joins, the other cuts.
play = Play
continue = Continue
continue-at = Continue · { $title }
campaign = Campaign
versus = Versus
endless = Endless
my-games = My games
replays = Played
my-levels = My levels
how-to-play = How to play
settings = Settings
other-language = Русский
quit = Quit
level-locked = Each win opens the next level. “Unlock everything” is in the settings.
play-number = Play { $number }
games-of = Your games of { $level }. Stars: { $count } of 3
stars-of = { $level }. Stars: { $count } of 3
map-stars = Stars: { $count } of { $total }
map-nim = Nim
watch-last = Watch your last game
watch-best = Watch your best game
title-level = { $number } { $title }
title-bonus = Bonus · { $title }
title-nim = Nim { $heaps }
title-none = Untitled

## Playing

play-again = Play again
table = The board
table-at = The board: { $choice }
seat-title = { $name } · { $side }
seat-you = You
seat-person = Player
goal-red = Join A to B
goal-green = Cut A off from B
goal-a = Moves first
goal-b = Moves second
your-move = Your move
to-move = To move
paused = Paused
pause = Pause
go-on = Go on
paths = Paths from A to B
path-count = { $count } { $count ->
        [one] path
       *[other] paths
    } from A to B
path-number = Path { $number }
path-of = Path { $number } of { $count }
paths-through = On { $through } of { $count } paths
path-back = The path before
path-on = The next path
currents = Currents
moves = Moves
move-number = Move { $number }
listed-move = { $number }. { $choice }
edge-between = Edge { $edge }: { $ends }
edge-painted-blue = { $edge }, blue
edge-painted-gold = { $edge }, gold
edge-across = { $edge }, between cells { $one } and { $other }
edge-is-red = Red edge { $edge }, { $ends }
edge-is-green = Green edge { $edge }, { $ends }
piece-hinted = { $piece }, marked
spot-tied = { $spot }, tied to { $others }
last-move-is = Last move: { $edge }
move-edge = { $from } – { $to }
move-step = → { $to }
move-take = took { $count }{ $heaps ->
        [1] {""}
       *[other] {" "}from { $heap }
    }
move-take-left = took { $count }, left { $left }
move-refused = Not played, since { $cause }.
typed-edge = Edge { $edge } · press Enter
irregular-notice = This board plays, though it is not regular: { $cause }.
undo = Undo
redo = Redo
hint = Hint
restart = Restart
tutorial-start = Choose the marked edge to start.
tutorial-wait = Now Green cuts an edge…
tutorial-go-on = A cut edge is gone. Finish your line from A to B.
choose-first = I move first
choose-second = I move second
no-hint = No hint here: { $cause }.
hint-lost-from-start = Against best play, this side loses from the start. Try the other side.
coach = Coach
coach-lost-win = That move gave the win away.
coach-lost-draw = That move gave the draw away.
take-back = Take it back
play-on = Play on
second-try-invite = The game is yours again from here. Look for the best move.
second-try-found = That’s it: no move is better. Now see it through.
proof-if-cut = If Green cuts this…
proof-mend = …Red takes this
proof-if-taken = If Red takes this…
proof-answer = …Green cuts here

## Results

you-win = You win
you-lose = You lose
outcome-win = { $side } wins
outcome-draw = Draw
result-red = A red line joins A to B.
result-green = Green’s cut parts A from B.
summary-of-players = { $red } against { $green } · { $summary }
summary-won = { $side } won in { $count } { $count ->
        [one] move
       *[other] moves
    }
summary-drawn = Drawn in { $count } { $count ->
        [one] move
       *[other] moves
    }
summary-unfinished = Unfinished, { $count } { $count ->
        [one] move
       *[other] moves
    }
star-win = Won
star-draw = Held the draw
star-no-hint = Without help
star-proved = Proved with Tie
star-no-mistake = Without a mistake
chapter-complete = Chapter { $number } is complete.
chapter-opens-bonus = Chapter { $number } is complete, and the Nim bonus is open.
score-line = { $one } { $red } : { $green } { $other }
review = Review
best-game = Best game
next = Next
rematch = Rematch, sides swapped
back-to-editor = Back to the editor

## Nim and its theory

nim-left = { $count } { $count ->
        [one] match
       *[other] matches
    } left
nim-heap = Heap { $heap }
nim-take = Take { $count }
symbol-take = −{ $count }
nim-rule-any = Take any number from one heap.
nim-rule-one = Take { $count }.
nim-rule-some = Take { $others } or { $last }.
nim-rule-match-loses = { $take } The last match loses.
nim-rule-match-wins = { $take } The last match wins.
nim-rule-move-loses = { $take } The last to take loses.
nim-rule-move-wins = { $take } The last to take wins.
theory-situations = Situations
theory-tree = Game tree
theory-strategies = Strategies
theory-locked = The three views open when you win this level, or with its last hint.
theory-larger = Larger
theory-smaller = Smaller
symbol-larger = ↑
symbol-smaller = ↓
theory-too-large = This cannot be shown: { $cause }.
mark-lost = The player to move loses
mark-won = The player to move wins
mark-drawn = A draw
mark-depends = Depends on who moves
tree-now = now
tree-tier = { $tier } · { $side }
tree-more = { $count } ›
tree-node = { $name }, tier { $tier }
strategy-of-a = A: f
strategy-of-b = B: g
test-strategy = Test it
strategies-play = f and g fix one play of { $count } { $count ->
        [one] move
       *[other] moves
    }. { $outcome }.
strategies-verdict = “{ $strategy }” for { $side }. { $verdict }
own-strategy-help = Your move for { $side } in each situation. Press one to change it.
own-strategy-move = At { $situation }: { $choice }

## Replays

replay-of = Review · { $title }
replay-is-a-hint = This shows the winning moves of your unfinished game, so it will count as a hint there.
timeline = Who wins with best play
replay-first = To the start
replay-back = One move back
replay-play = Play the game
replay-pause = Pause the game
replay-on = One move on
replay-last = To the end
replay-speed = Speed
symbol-first = «
symbol-back = ‹
symbol-play = ▶
symbol-pause = ■
symbol-on = ›
symbol-last = »
symbol-speed = { $speed }×
symbol-half-speed = ½×
after-move = { $number ->
        [0] At the start
       *[other] After move { $number }
    }
turning-point = The turning point
a-mistake = A mistake
refutation-of = How move { $number } is punished
variation-from = Variation from move { $number }
gave-win-away = Move { $number } gave { $side }’s win away
gave-draw-away = Move { $number } gave { $side }’s draw away
best-play-win = { $side } wins with best play
best-play-draw = A draw with best play
moves-that-won = { $count ->
        [one] Only one move of { $total } would have kept it.
       *[other] { $count } of { $total } moves would have kept it.
    } The move played is marked “?”.
moves-that-drew = { $count ->
        [one] Only one move of { $total } would have held the draw.
       *[other] { $count } of { $total } moves would have held the draw.
    } The move played is marked “?”.
punished-at-once = The mistake lets the opponent end the game with the very next move.
try-from-here = Try from here
play-refutation = Play out the refutation
back-to-game = Back to the game
to-turning-point = Go to the turning point
show = Show
show-proof = Why: the proof
show-winning = Judge every move
played-by = { $one } – { $other }
replays-empty = Every game that you play is kept here.
my-levels-empty = Boards that you draw or open are kept here. You can also drop a file on this window.
file-cannot-be-shown = The file “{ $name }” cannot be shown.
game-is-gone = That game is no longer stored.
resume = Resume
edit = Edit
export = Export
delete = Delete
delete-question = Delete it?
delete-warning = “{ $title }” cannot be brought back. Stars that you have earned stay.
delete-endless-warning = “{ $title }” is your open game in Endless. Deleting it gives the board up, which costs a life.
delete-puzzle-warning = “{ $title }” is a puzzle that you have begun. Starting it afresh counts as help.
keep = Keep it
delete-for-good = Delete for good

## Versus and Endless

source-shipped = Levels
source-bridg-it = Bridg-It
source-fresh = Fresh
source-nim = Nim
bridg-it-title = Bridg-It { $size }
size = Size
edges = Edges
difficulty = Difficulty
fresh-for = A win for
fresh-another = Another board
fresh-title = Fresh board, difficulty { $grade }
fresh-working = Looking for a board…
fresh-cancelled = The search is stopped.
fresh-resume = Search again
fresh-failed = The search ended: { $cause }.
heaps = Heaps
matches-in = { $heaps ->
        [1] Matches
       *[other] Heap { $heap }
    }
may-take = A move may take
take-any = Any number
last-loses = Last match loses
last-wins = Last match wins
first-move = First move
reset-score = Reset the score
start = Start
endless-motto = Take the side that wins, and win with it. A loss costs a life.
endless-board = Board { $number }
endless-title = Endless · board { $number }
endless-terms = Difficulty { $grade } of 5 · your best run is { $best }
endless-anew = Start a new run
endless-anew-question = Start a new run?
endless-anew-warning = This run has reached board { $number }. Your best run stays.
endless-give-up = End this run

## The editor

editor = Editor
editor-sheet = The sheet
new-board = New board
board-title = Title
tool-draw = Draw
tool-move = Move
tool-colour = Colour
tool-erase = Erase
tool-a = Set A
tool-b = Set B
tool-draw-help = Press the paper for a vertex. For an edge, drag from one or press two.
tool-move-help = Drag a vertex, or press it and then its new place.
tool-colour-help = Press an edge to make it red, green, or black again.
tool-erase-help = Press a vertex or an edge. A and B stay.
tool-a-help = Press the vertex that should be A.
tool-b-help = Press the vertex that should be B.
snap-to-grid = Snap to the grid
lay-out = Lay out
fit-view = Fit
class-red = Red wins, whoever starts
class-green = Green wins, whoever starts
class-first = Whoever starts wins
editor-decided = There is nothing to play for yet: A and B need a black path between them.
editor-too-large = Difficulty is measured only up to { $limit } edges.
editor-measuring = Measuring the difficulty…
editor-difficulty = Difficulty { $grade } of 5: a model novice wins { $percent ->
        [0] under 1%
       *[other] { $percent }%
    } of games.
editor-irregular = Not regular: { $cause }{ $others ->
        [0] {""}
       *[other] {" "}(and { $others } more)
    }. It can still be played.
saved-to-my-levels = Saved to My levels.
not-saved = It could not be saved. Export it to keep it.
unsaved-question = Save this board?
unsaved-warning = It has changes that are not saved yet.
unsaved-copy = { $title } (unsaved)
discard = Discard

## Import and sharing

import = Open a board
open-file = Open a file…
paste-code = Paste a code…
paste-here = Paste a link or a share code here
letters-missing = Some of these letters cannot be drawn here. They are kept as you type them.
pasted-lines = Pasted text, { $count } lines
cannot-open = This cannot be opened: { $cause }.
link-refused = This link cannot be opened: { $cause }.
link-unknown = it names no level, and holds no share code
link-too-long = it is longer than { $limit } characters
import-notice = Note: { $notice }.
choose-terminals = This file names no terminals. Which two vertices must Red join?
terminal-a = Terminal A
terminal-b = Terminal B
terminals-unknown = Name two different vertices of this file.
change-format = Format: { $format } ›
choose-format = Say what format it is in ›
column-from = Edges run from
column-to = Edges run to
first-row = The first row is
letters = If the letters look wrong, read them as
letters-cyrillic = Cyrillic
letters-western = Western
first-row-header = A header
first-row-edge = An edge
board-in-file = Board in the file
merge-parallel = Merge parallel edges
keep-in-my-levels = Keep in My levels
share = Share
share-title = Share or export
share-help = A share code carries the board and the moves. Paste it into any copy of the game.
share-link-help = The link carries the board and the moves, and opens with nothing installed.
share-long-link-help = The link carries the board and the moves. It is too long for a QR code.
share-qr = The link as a QR code
copy-link = Copy the link
send-link = Send the link…
not-given = Nothing was sent or copied.
link-copied = The link is on the clipboard.
copy-code = Copy the code
code-copied = The code is on the clipboard.
save-as = Or save it as
as-ron = Level file (RON)
as-dot = Graphviz (DOT)
as-worksheet = Worksheet (SVG)
as-answer = With the answer (SVG)
saved-to = Saved to { $path }
cannot-write = Cannot write { $path }: { $cause }.
files-open-title = Open a file
files-save-title = Save a file
no-file-dialog = The system’s file dialog did not open. On Linux it needs xdg-desktop-portal or zenity. Share codes, and files dropped on this window, work without it.

## Settings and help

settings-look = Look and sound
settings-play = Play
language-en = English
language-ru = Русский
interface-scale = Interface scale
volume = Volume
mute = Mute
sound-off = Sound is off.
sound-on = Sound is on.
dark-theme = Dark theme
full-screen = Full screen
reduced-motion = Reduced motion
vertex-names = Vertex names
edge-numbers = Edge numbers
coach-help = Says at once when a move gives the win away. It counts as help.
to-last-edge = Play to the last edge
to-last-edge-help = From the next game, Green’s cut does not end it.
cut-but-playing-on = Green has cut A off from B. Play goes on until no black edge is left.
unlock-everything = Unlock everything
unlock-everything-help = For teachers: every level is open.
how-turns-title = Take turns
how-turns = Each move colours one black edge, anywhere on the board. It keeps that colour for good.
how-red-title = Red joins
how-red = Red wins as soon as a line of red edges runs from A to B.
how-green-title = Green cuts
how-green = Green wins by cutting edges until no path from A to B is left.
how-advice = A single path is lost, so Red keeps two. Stuck? Ask for a hint. Beaten? The review shows why.
keys = Keys
keys-playing = In a game
keys-anywhere = Anywhere
keys-replay = In a review
keys-editor = In the editor
key-for-arrows = ← ↑ → ↓ | Move between edges
key-for-enter = Enter | Play the chosen edge
key-for-number = 12, Enter | Play an edge by its number
key-for-undo = U, { $command }+Z | Undo
key-for-redo = Y, { $command }+Y | Redo
key-for-hint = H | The next hint
key-for-restart = R | Restart
key-for-modes = V, T | Play, Tie
key-for-suppose = S | Suppose the edge that is held
key-for-paint = B, G, F | Blue, gold, fill the rest
key-for-play-out = O | Play out your own proof
key-for-overlays = L, C | Show the paths, the currents
key-for-zoom = + − | Zoom; then drag to pan
key-for-nim = 1 … 9 | Take that many matches
key-for-views = V | Situations, tree, strategies
key-for-tab = Tab, Enter | Choose a control, press it
key-for-escape = Esc | Back, or the menu
key-for-mute = M | Mute
key-for-settings = F2 | Settings
key-for-full-screen = F11 | Full screen
key-for-paste = { $command }+V | Open a link or a code
key-for-step = ← →, S | Step; change the speed
key-for-ends = Home, End | The start, the end
key-for-play = Space | Play or pause
key-for-try = T, W | Try from here; see why
key-for-answer = 12 | The proof’s answer to that edge
key-for-variation = 12, Enter | Try that edge in a variation
key-for-walk = , . | Collapse a proof, tie by tie
key-for-tools = D V C E A B N | Choose a tool
key-for-cursor = ← ↑ → ↓ | Move the cursor; Enter clicks
key-for-test = P | Play the board, and return
key-for-save = { $command }+S | Save

## A player's data

window-edge-limit = the board has { $count } edges, and the window takes at most { $limit }
window-vertex-limit = the board has { $count } vertices, and the window takes at most { $limit }
window-match-limit = the game has { $count } matches, and the window takes at most { $limit }
window-arc-limit = the digraph has { $count } arcs, and the window takes at most { $limit }
disk-full = the disk is full
disk-forbidden = writing there is not allowed
disk-no-folder = there is no such folder
disk-broken-link = it is a link to something that is missing
disk-no-reading = reading it is not allowed
disk-damaged = it is damaged
store-cannot-save = Nothing can be saved in { $path }: { $cause }. Play on: the game keeps trying, and a backup holds all that you do meanwhile.
store-away = Your stored games cannot be reached just now. Play on: the game keeps trying, and saves everything once it can.
store-cannot-delete = Cannot delete { $path }: { $cause }.
store-set-aside = A damaged file could not be read. It is kept as { $path }.
store-unreadable = { $path } cannot be read: { $cause }. It is left as it is, and nothing can be saved to it.
store-newer = { $path } is in format version { $version }, from a newer release. It is left as it is, and nothing will be saved to it.
store-refused = { $path } is left as it is: { $cause }.
browser-storage-full = This browser has no room left for the game. You can play on; to keep your progress, save a backup in the settings.
browser-storage-forbidden = This browser lets the game store nothing. You can play on; to keep your progress, save a backup in the settings.
backup = Backup
backup-save = Save to a file
backup-open = Restore…
backup-copy = Copy as text
backup-paste = Paste…
backup-copied = The backup is copied. Paste it into a note to keep it.
backup-holds = { $stars } { $stars ->
        [one] star
       *[other] stars
    }, { $games } { $games ->
        [one] game
       *[other] games
    } and { $levels } { $levels ->
        [one] level
       *[other] levels
    } of your own
backup-merges = It is merged with what you have here. The better results and the later changes stay, and what you have deleted stays deleted.
backup-partial = This backup is incomplete: some data could not be read when it was made.
backup-made-partial = This backup is incomplete, because some of your data cannot be read just now. Keep your older backups, and save another later.
backup-unreadable = Games and levels in it that cannot be read, and are left out: { $count }.
backup-restore = Restore
backup-restored = The backup is restored.
backup-damaged = the backup is damaged or cut short ({ $cause })
backup-newer = the backup is in format version { $version }, from a newer release
