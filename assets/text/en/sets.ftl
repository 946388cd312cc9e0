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
set-solved-by = { $name }: { $solved }
set-side = As { $side }
set-more = More…
set-standing = { $count } { $count ->
        [one] board
       *[other] boards
    } · { $returns } handed in
set-delete-warning = “{ $title }” goes, with the work and the returns in it.
working = Working
cannot-do = That cannot be done: { $cause }.

## Making one

set-title = The set’s title
new-set-help = Pick boards in the order that you want. The editor gives a board a side and an opponent of your own.
set-tasks = Tasks…
set-tasks-title = Tasks
set-task-of = The task of board { $number }
unwinnable-title = The student cannot win
unwinnable-swap = Give the student the other side
unwinnable-keep = Set it as it is
puzzle-of-grade = { $goal } (grade { $grade })
make-set = { $count ->
        [0] Pick some boards
        [1] Make a set of 1 board
       *[other] Make a set of { $count } boards
    }

## The teacher

set-teacher-help = Give everyone this set, or each student a variant. Then paste what they send back.
print-pdf = Print
answer-key = Answers
copy-set = Copy and change
i-am-a-student = I am a student
set-marker-help = These boards are as a student sent them. To check them, open your own set or list of variants as the teacher.
deal = A variant for each student
deal-help = Each variant has other boards, as hard as these. Once there are variants, Print prints them all.
students = Students
deal-make = Make the variants
named-same-board = Same board for all
named-drop = Drop the task
named-keep = Keep the task
deal-ready = { $count } variants are ready
deal-notice = Note: { $notice }.
deal-copy = Copy the list
deal-copied = The list is copied, with a line for each student.
save-as-file = Save as a file
share-set-help = Whoever opens it gets the boards and their tasks, and no answers.
share-too-long = This is too long for a chat, which would cut it. Send it as a file.
results-count = Results ({ $count })
results-of = Results · { $title }
results-empty = Paste the whole chat, or open the files that were sent. Every return in them is found.
paste-chat = Paste
open-files = Open files
save-csv = Save CSV
cell-name = { $player }, board { $board }: { $verdict }
cell-words = { $board }. { $verdict }
row-not-handed-in = not handed in
remove-row = Remove { $player }
put-back = Put back what was removed ({ $count })
their-edge = The student drew edge { $edge }.
their-answer = The student’s answer: { $answer }.
their-ring = The student ringed { $vertices }.

## The student

set-student-help = Your teacher sees your tries, hints, undos and giving up. Reviewing a board before you solve it counts as a hint.
hand-in = Hand in
hand-in-help = One link holds your name, the date, your games, your tries and the help that you used. You can hand in again later.
your-name = Your name
make-link = Make the link
share-return-help = Send this to your teacher.
i-am-the-teacher = I am the teacher
another-student = Another student
who-is-working = Who is working?
go-on-as = Go on as { $name }
go-on-as-first = Go on as the first student
another-student-help = Someone else? Give your name to start afresh. The others’ work is kept.
start-afresh = Start afresh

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
post-returns-help = Marking is for the teacher: it shows everyone’s games.
post-open-yours = A student? Open yours:
open-set = Open
mark-returns = Mark
files-count = { $count } files
backup-sets = Sets: { $sets }. Games with friends: { $friends }.
in-file = { $name }: { $cause }
no-return-in-it = it holds no homework
one-file-at-a-time = none of these files holds homework, and boards are opened one file at a time
answer-file = answer
