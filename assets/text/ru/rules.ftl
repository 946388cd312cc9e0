side-red = Красный
side-green = Зелёный
side-a = A
side-b = B

move-of-another-game = этот ход из другой игры
game-is-over = партия уже окончена
not-switching = этот уровень — не переключательная игра
no-such-edge = ребра { $edge } нет: рёбра нумеруются от 1 до { $count }
edge-taken = ребро { $edge } уже окрашено
irregular-few-edges = из вершины «{ $vertex }» выходит меньше двух рёбер
irregular-unreachable = вершина «{ $vertex }» не соединена путём с «{ $terminal }»

nim-no-heaps = в игре НИМ нужна хотя бы одна кучка
nim-bad-takes = в `take` нужно хотя бы одно число, и каждое должно быть не меньше 1
no-such-heap = кучки { $heap } нет
take-not-allowed = правила не разрешают брать { $count }
take-too-many = нельзя взять { $count } из кучки { $heap }: в ней только { $size }

too-many-situations = число ситуаций в игре превышает предел { $limit }
arc-to-nowhere = дуга из «{ $from }» ведёт в ситуацию «{ $situation }», у которой нет ни дуг, ни исхода
final-without-result = у заключительной ситуации «{ $situation }» не указан исход
result-with-arcs = у ситуации «{ $situation }» указан исход, поэтому дуг у неё быть не может
digraph-cycle = игра может идти бесконечно по контуру { $cycle }
no-such-start = у начальной ситуации «{ $situation }» нет ни дуг, ни исхода
no-such-arc = из «{ $from }» в «{ $to }» дуги нет
