## The shelf of sets

sets = Sets
the-set = The set
new-set = New set
sets-empty = A set is a few boards with their tasks, for a lesson or for homework. Make one, or open a teacher’s link.
set-board = { $number }. { $title }
set-untitled = Untitled set
set-variant = { $title } · variant { $number }
set-for = { $title } · { $student }
set-solved = { $solved } of { $count } solved
set-standing = { $count } { $count ->
        [one] board
       *[other] boards
    } · { $returns } handed in
set-delete-warning = “{ $title }” goes, with the work and the returns in it.
working = Working
cannot-do = That cannot be done: { $cause }.

## Making one

set-title = The set’s title
new-set-help = Pick boards in the order that you want. To give a board a task of your own, draw or copy it in the editor.
puzzle-of-grade = { $goal } (grade { $grade })
make-set = { $count ->
        [0] Pick some boards
        [1] Make a set of 1 board
       *[other] Make a set of { $count } boards
    }

## The teacher

set-teacher-help = Give everyone this set, or each student a variant. Then paste what they send back.
print-pdf = Print
deal = A variant for each student
deal-help = Each variant has other boards, as hard as these. Once there are variants, Print prints them all.
students = Students
deal-make = Make the variants
deal-ready = { $count } variants are ready
deal-notice = Note: { $notice }.
deal-copy = Copy the list
deal-copied = The list is copied, with a line for each student.
save-as-file = Save as a file
share-set-help = Whoever opens it gets the boards and their tasks, and no answers.
results-count = Results ({ $count })
results-of = Results · { $title }
results-empty = Paste the whole chat, or open the files that were sent. Every return in them is found.
paste-chat = Paste
open-files = Open files
save-csv = Save CSV
cell-name = { $player }, board { $board }: { $verdict }
cell-words = { $board }. { $verdict }
help-hint = hint
help-undo = undo
help-both = hint, undo
their-edge = The student drew edge { $edge }.
their-answer = The student’s answer: { $answer }.

## The student

set-student-help = Hints, undos and second tries are allowed, and your teacher is told of them.
hand-in = Hand in
hand-in-help = One link holds your name, your games and the help that you used. You can hand in again later.
your-name = Your name
make-link = Make the link
share-return-help = Send this to your teacher.

## What has come

post-set = { $title }: { $count } { $count ->
        [one] board
       *[other] boards
    }
post-sets = { $count } sets
post-returns = { $count } { $count ->
        [one] return
       *[other] returns
    } of homework
post-refused = Left out: { $cause }.
open-set = Open
mark-returns = Mark
files-count = { $count } files
backup-sets = Sets: { $sets }. Games with friends: { $friends }.
in-file = { $name }: { $cause }
no-return-in-it = it holds no homework
one-file-at-a-time = none of these files holds homework, and boards are opened one file at a time
answer-file = answer
