format-dot-game = DOT как конечная игра
also-reads-as = файл можно прочитать и иначе: { $format }
dot-board-or-game = этот орграф может быть и доской, и конечной игрой
dot-undirected-game = конечную игру задаёт `digraph`: его дуги — это ходы
dot-empty-game = в орграфе нет ни одной ситуации
dot-no-result = у заключительной ситуации «{ $situation }» не указан исход: допишите `[result=A]`, `[result=B]` или `[result=draw]`
dot-unknown-result = исходом может быть A, B или draw, но не «{ $found }»
dot-two-starts = начальной может быть и ситуация «{ $one }», и «{ $other }»: укажите её в `shannon_start=…`
