## Для печати

sheet-untitled = Задания
sheet-answers = Ответы: { $title }
sheet-name = Фамилия, имя: { $name }
sheet-number = Вариант { $number }
sheet-number-and-name = Вариант { $number }. Фамилия, имя:
sheet-missing-letters = в шрифте PDF нет этих знаков, и вместо них будут напечатаны рамки: { $letters }

sheet-switching = Красный хочет соединить { $a } и { $b } красным путём, а Зелёный — помешать ему. Они по очереди окрашивают по одному чёрному ребру.
sheet-switching-all = На доске Красный хочет соединить красным путём две обведённые вершины, а Зелёный — помешать ему. Они по очереди окрашивают по одному чёрному ребру.
sheet-red = Красные рёбра нарисованы жирно.
sheet-green = Зелёные рёбра нарисованы пунктиром и перечёркнуты.
sheet-red-and-green = Красные рёбра нарисованы жирно, зелёные — пунктиром.
sheet-bands = На рисунке рёбра из первого списка отмечены сплошной полосой, а из второго — штриховой.
sheet-knot-bands = На рисунке одно из двух его деревьев отмечено сплошной полосой, а другое — штриховой.

sheet-take = Игроки по очереди берут спички из одной кучки. За ход можно взять: { $counts }.
sheet-take-any = Игроки по очереди берут сколько угодно спичек из одной кучки.
sheet-last-loses = Сделавший последний ход проигрывает.
sheet-last-wins = Сделавший последний ход выигрывает.
sheet-heap = Кучка { $heap }: { $size }
sheet-take-only = взять { $count } { $count ->
        [one] спичку
        [few] спички
       *[many] спичек
    }
sheet-take-from = взять { $count } { $count ->
        [one] спичку
        [few] спички
       *[many] спичек
    } из кучки { $heap }

sheet-digraph = Игроки по очереди двигают фишку по дугам. Она стоит в ситуации { $at }.
sheet-finals = В прямоугольниках — заключительные ситуации и их победители; знак = означает ничью.
sheet-draw-mark = =
sheet-best-arcs = Верные ходы отмечены полосой.
sheet-arcs = { $from } → { $to }
sheet-final = { $from }: { $result }
sheet-left-out = Не показано: { $count }.

sheet-wins = выигрывает { $side }
sheet-draw = ничья
sheet-over = Партия окончена: { $result }.
sheet-question = Ходит { $side }. Кто выигрывает при правильной игре и как?
sheet-answer = Ходит { $side }. При правильной игре { $result }.
sheet-unsolved = Ответ получить не удалось: { $cause }.
sheet-winning-moves = { $count ->
        [1] Выигрышный ход
       *[other] Выигрышные ходы
    }: { $moves }.
sheet-drawing-moves = { $count ->
        [1] Ничью сохраняет ход
       *[other] Ничью сохраняют ходы
    }: { $moves }.
sheet-many-best = Верные ходы, всего { $count }: { $moves }
