## The shelf of sets

sets = Задания
the-set = Задание
new-set = Новое задание
sets-empty = Задание — это несколько досок с условиями для урока или домашней работы. Составьте своё или откройте ссылку от преподавателя.
set-board = { $number }. { $title }
set-untitled = Задание без названия
set-variant = { $title } · вариант { $number }
set-for = { $title } · { $student }
set-solved = Решено { $solved } из { $count }
set-solved-by = { $name } · { $solved }
set-side = Роль: { $side }
set-more = Ещё…
set-standing = { $count } { $count ->
        [one] доска
        [few] доски
       *[other] досок
    } · сдано: { $returns }
set-delete-warning = «{ $title }» будет удалено вместе с решениями и сданными работами.
working = Идёт работа
cannot-do = Не получилось: { $cause }.

## Making one

set-title = Название задания
new-set-help = Выберите доски в нужном порядке. Сторону и соперника можно задать в редакторе.
set-tasks = Условия…
set-tasks-title = Условия
set-task-of = Условие для доски { $number }
unwinnable-title = Ученику не выиграть
unwinnable-swap = Дать ученику другую сторону
unwinnable-keep = Оставить как есть
puzzle-of-grade = { $goal } (сложность { $grade })
make-set = { $count ->
        [0] Выберите доски
        [one] Составить из { $count } доски
       *[other] Составить из { $count } досок
    }

## The teacher

set-teacher-help = Дайте всем это задание или каждому свой вариант, а потом вставьте то, что вам пришлют.
print-pdf = Печать
answer-key = Ответы
copy-set = Скопировать и изменить
i-am-a-student = Я ученик
set-marker-help = Эти доски взяты из присланной работы. Чтобы сверить их, откройте своё задание или список вариантов как преподаватель.
deal = Каждому свой вариант
deal-help = В каждом варианте свои доски той же сложности. Если варианты есть, печатаются все они.
students = Учеников
deal-make = Составить варианты
named-same-board = Всем одну доску
named-drop = Убрать условие
named-keep = Оставить условие
deal-ready = Готово вариантов: { $count }
deal-notice = Замечание: { $notice }.
deal-copy = Скопировать
deal-copied = Список скопирован: по строке на ученика.
save-as-file = Сохранить в файл
share-set-help = Получатель увидит доски и условия, но не ответы.
share-too-long = Мессенджер обрежет такое длинное сообщение. Отправьте его файлом.
results-count = Результаты ({ $count })
results-of = Результаты · { $title }
results-empty = Вставьте всю переписку или откройте присланные файлы: работы найдутся сами.
paste-chat = Вставить
open-files = Из файлов
save-csv = В CSV
cell-name = { $player }, доска { $board }: { $verdict }
cell-words = { $board }. { $verdict }
row-not-handed-in = не сдано
remove-row = Убрать: { $player }
put-back = Вернуть убранное ({ $count })
their-edge = Ученик провёл ребро { $edge }.
their-answer = Ответ ученика: { $answer }.
their-ring = Обведены вершины: { $vertices }.

## The student

set-student-help = Преподаватель увидит попытки, подсказки, отмены и открытые ответы. Разбор нерешённой доски считается подсказкой.
hand-in = Сдать
hand-in-help = В одной ссылке будут ваше имя, дата, партии, число попыток и отметки о помощи. Позже работу можно сдать ещё раз.
your-name = Ваше имя
make-link = Получить ссылку
share-return-help = Отправьте это преподавателю.
i-am-the-teacher = Я преподаватель
another-student = Другой ученик
who-is-working = Кто решает?
go-on-as = Продолжает { $name }
go-on-as-first = Продолжает первый ученик
another-student-help = Это не вы? Введите имя и начните заново. Работы остальных сохранятся.
start-afresh = Начать заново

## What has come

post-set = { $title }: { $count } { $count ->
        [one] доска
        [few] доски
       *[other] досок
    }
post-sets = Заданий: { $count }
post-returns = Сданных работ: { $count }
post-refused = Пропущено: { $cause }.
post-returns-help = Проверка — для преподавателя: в ней видны партии всех учеников.
post-open-yours = Вы ученик? Откройте своё:
open-set = Открыть
mark-returns = Проверить
files-count = Файлов: { $count }
backup-sets = Заданий: { $sets }. Партий с друзьями: { $friends }.
in-file = { $name }: { $cause }
no-return-in-it = в нём нет сданной работы
one-file-at-a-time = в этих файлах нет сданных работ, а доски открываются по одному файлу
answer-file = ответ
