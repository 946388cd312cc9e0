## Наборы заданий

set-size = число досок в наборе должно быть от 1 до { $most }
set-board-too-large = число рёбер на доске из набора не может превышать { $most }
set-has-moves = НИМ и игра на орграфе входят в набор только с начальной ситуации: уберите ходы из уровня
in-board = доска { $number }: { $cause }
bad-set-id = id набора записывает сама игра, например "s01ab23cd"; без него набор узнаётся по названию
set-unwinnable = при верной игре сторона ученика проигрывает на { $count ->
        [1] доске
       *[other] досках
    } { $boards }
set-side-chosen = на доске { $board } сторона не указана, поэтому ученику достаётся лучшая: { $side }
set-among-returns = этот набор пришёл вместе с работами, его мог составить кто угодно, и он пропущен: дайте свои наборы отдельным файлом
too-long-for-a-chat = мессенджер обрежет код такой длины (знаков: { $count }): отправьте его файлом
deal-named-tasks = в вариантах будут не те вершины и числа, что названы в условии { $count ->
        [1] доски
       *[other] досок
    } { $boards }
in-message = отправитель { $sender }: { $cause }
mail-garbled = часть письма не читается: сохраните каждое письмо отдельным файлом или все вместе в формате mbox
mail-without-code = это письмо, и кода в нём нет
not-a-set = это не набор заданий: набор составляет команда `shannon set`
several-parcels = нужен один код, а здесь их { $count }: оставьте только нужный
bad-person-name = число знаков в имени должно быть от 1 до { $most }
answer-does-not-fit = такой ответ не подходит к вопросу этой доски
deal-size = число учеников должно быть от 1 до { $most }
deal-few-variants = { $count ->
        [1] доска { $board } у всех учеников одна и та же
       *[other] для доски { $board } нашлось мало вариантов той же сложности ({ $count }), поэтому они повторяются
    }; рёбра или ситуации, если они есть, перенумерованы

## Ведомость

table-student = Ученик
table-solved = Решено
table-date = Сдано
table-hand-in = { $player }, { $number } из { $count }
table-needs-list = Не проверены, так как их вариантов нет среди ваших: { $students }. Добавьте список розданных вариантов.
table-needs-set = Не проверены, так как их задания нет среди ваших: { $students }. Если его давали вы, добавьте его.
table-uncounted = Эти работы сделаны в версии, которая не записывала попытки и отказы: { $students }.
table-nothing-marked = ни одна работа не относится к этим наборам: дайте список розданных вариантов или нужный набор
table-player-with-set = { $player } (вариант: { $student })
table-awaited = Не сданы варианты: { $students }.
table-honour = Все партии проверены ход за ходом, ходы компьютера вычислены заново. Имена, даты, попытки и помощь — на совести учеников.
table-unchecked = * Ходы компьютера в этой партии не проверены: она сыграна с другой версией соперника. Результат засчитан как есть.
table-no-originals = Доски взяты из присланных работ. Чтобы сверить их с выданными, добавьте свои наборы.
table-no-returns = здесь есть наборы заданий, но нет сданных работ
mark-cell-not-tried = –
mark-cell-not-handed-in = не сдано
mark-cell-gave-up = отказ
mark-cell-not-marked = не проверена
mark-cell-unfinished = не окончена
mark-cell-won = победа
mark-cell-held-draw = ничья удержана
mark-cell-drawn = только ничья
mark-cell-lost = поражение
mark-cell-right = верно
mark-cell-wrong = неверно
mark-cell-false-reply = не засчитана
mark-cell-other-board = другая доска
cell-unchecked = { $verdict }*
cell-with-help = { $verdict } ({ $help })
help-list = { $list }, { $next }
help-tries = { $count } { $count ->
        [one] попытка
        [few] попытки
       *[other] попыток
    }
help-hint = подсказка
help-undo = отмена
help-gave-up = открыт ответ
doubt-false-reply = { $player }, доска { $board }: компьютер сделал бы ход { $number } иначе.
doubt-other-board = { $player }, доска { $board }: она не совпадает с выданной.

## В терминале

homework-words = Чтобы перейти к следующей доске, введите `skip`. В партии `hint` даёт подсказку, а `undo` отменяет ход; учитель об этом узнает.
homework-terms = Вы — { $side }, ваш соперник — { $opponent }.
homework-red = Красные рёбра: { $edges }
homework-black = Чёрные рёбра: { $edges }
homework-situation = Ситуация: { $situation }. Ходы: { $moves }
homework-prompt = Введите { $wanted }:
homework-reply = Ход компьютера: { $choice }
homework-hint = Верный ход: { $choice }
homework-send = Отправьте это учителю:
not-understood = вместо «{ $found }» введите { $wanted }
type-edge = номер ребра
type-count = число спичек
type-heap-and-count = номер кучки и число спичек
type-situation = имя ситуации
type-tree = номера рёбер одного из деревьев
type-winner = red (Красный), green (Зелёный) или first (начинающий)
type-ends = имена двух вершин
type-ring = имена вершин узла
