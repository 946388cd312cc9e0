## Наборы заданий

set-size = число досок в наборе должно быть от 1 до { $most }
set-board-too-large = число рёбер на доске из набора не может превышать { $most }
set-has-moves = НИМ и игра на орграфе входят в набор только с начальной ситуации: уберите ходы из уровня
in-board = доска { $number }: { $cause }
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
table-player-with-set = { $player } (вариант: { $student })
table-awaited = Не сданы варианты: { $students }.
table-honour = Все партии проверены ход за ходом, ходы компьютера вычислены заново. Имена, подсказки и отмены ходов — на совести учеников.
table-unchecked = * Ходы компьютера в этой партии не проверены: она сыграна с другой версией соперника. Результат засчитан как есть.
table-no-originals = Доски взяты из присланных работ. Чтобы сверить их с выданными, добавьте свои наборы.
table-no-returns = здесь есть наборы заданий, но нет сданных работ
mark-cell-not-tried = –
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
cell-with-hint = { $verdict } (подсказка)
cell-with-undo = { $verdict } (отмена)
cell-with-both = { $verdict } (подсказка, отмена)
doubt-false-reply = { $player }, доска { $board }: компьютер сделал бы ход { $number } иначе.
doubt-other-board = { $player }, доска { $board }: она не совпадает с выданной.

## В терминале

homework-words = Чтобы перейти к следующей доске, введите `skip`. В партии `hint` даёт подсказку, а `undo` отменяет ход; учитель об этом узнает.
homework-terms = Вы — { $side }, ваш соперник — { $opponent }.
homework-terminals = Красный соединяет { $a } и { $b }.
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
