## Any file

load-at = строка { $line }, столбец { $column }: { $cause }
did-you-mean = { $cause }; может быть, «{ $name }»?
one-of = { $cause }; допустимы: { $known }
file-not-found = такого файла нет
file-forbidden = нет прав на чтение файла
file-is-folder = это папка, а не файл
file-unreadable = не удаётся прочитать файл: { $cause }
file-too-large = размер файла превышает предел в { $limit } МиБ
too-many-edges = число рёбер превышает предел: { $limit }
too-many-vertices = число вершин превышает предел: { $limit }, по две на ребро при пределе рёбер { $edges }
ends-too-soon = файл неожиданно обрывается
unexpected = здесь не может стоять `{ $found }`
trailing-text = уровень уже закончился, но после него стоит `{ $found }`
unclosed-quote = эта кавычка не закрыта
unclosed-comment = комментарий не закрыт
expected-mark = ожидалось `{ $mark }`, а стоит `{ $found }`
expected-text = ожидался текст в двойных кавычках, а стоит `{ $found }`
expected-boolean = ожидалось `true` или `false`, а стоит `{ $found }`
expected-number = ожидалось число, а стоит `{ $found }`
expected-count = ожидалось целое число, неотрицательное и не слишком большое, а стоит `{ $found }`
expected-word = ожидалось слово без кавычек, а стоит `{ $found }`
expected-pair = ожидалась пара значений
bad-escape = после обратной косой черты стоит неизвестный код; сама черта пишется как `\\`
unknown-vertex = вершины «{ $name }» нет
equal-terminals = полюсами должны быть две разные вершины
bad-coordinate = координата должна быть конечным числом, не длиннее 12 цифр до запятой
options-need-a-board = полюса, очерёдность и слияние рёбер задаются только для игры Шеннона
simple-renumbers = слияние кратных рёбер изменило бы номера уже окрашенных рёбер

## The level file

newer-version = это формат версии { $version }, а программа читает только версию { $known }: обновите игру, чтобы открыть его
version-zero = версии 0 не существует; напишите `version: 1`
unknown-field = поля «{ $found }» не существует
unknown-word = значение «{ $found }» здесь недопустимо
unknown-opponent = соперника «{ $found }» не существует
unknown-situation = ситуации «{ $name }» нет
missing-field = не хватает поля «{ $field }»
repeated-field = поле «{ $field }» задано дважды
repeated-name = имя «{ $name }» указано дважды
repeated-edge = ребро { $edge } указано дважды
red-and-green = ребро { $edge } одновременно красное и зелёное
names-and-vertices = укажите либо `vertices`, либо `names`, но не оба поля
illegal-move = ход { $number } невозможен: { $cause }
field-of-another-game = поле «{ $field }» относится к другой игре
code-newer = код создан более новой версией игры: обновите её, чтобы открыть его
code-damaged = код повреждён или обрезан, контрольная сумма не сходится: скопируйте его заново

## Other people's graphs

file-empty = файл пуст
no-board = в файле нет ни одной доски
not-text = это не текст в известной кодировке; таблицу сохраните как CSV в UTF-8, а архив распакуйте
bad-encoding = текст записан в кодировке { $encoding }, но эти байты ей не соответствуют
guessed-encoding = текст не в UTF-8, поэтому он прочитан как { $encoding }
foreign-format = формат { $format } не поддерживается; сохраните граф как список рёбер, матрицу смежности, GraphML, GML или DOT
file-is-backup = это резервная копия данных игрока, а не доска; восстановите её в настройках игры
too-many-boards = файл превышает предел: досок не больше { $boards }, вершин и рёбер вместе не больше { $parts }
too-few-vertices = на доске должно быть хотя бы две вершины
no-terminals = полюса не заданы, а пары вершин с именами A и B нет
cyrillic-terminals = { $cause } (в файле А или В — русская буква, а не латинская)
look-alikes = «{ $one }» и «{ $other }» похожи, но записаны по-разному, поэтому это две вершины
parallel-edges = { $count ->
    [one] { $count } ребро повторяет пару вершин и оставлено кратным
    [few] { $count } ребра повторяют пару вершин и оставлены кратными
   *[other] { $count } рёбер повторяют пару вершин и оставлены кратными
}
skipped-line = строка { $line }, «{ $text }», принята за подпись, а не за ребро
expected-name = ожидалось имя, а стоит `{ $found }`
read-as = распознан формат: { $format }
boards-refused = не удалось прочитать досок: { $count } из { $total }
some-placed = координаты есть не у всех вершин, поэтому все они расставлены заново
labels-repeat = некоторые подписи повторяются, поэтому такие вершины названы по идентификаторам
one-sided = ребро между «{ $from }» и «{ $to }», в отличие от других, указано только у одного конца; все такие рёбра учтены
in-node = вершина { $number }: { $cause }
in-edge = ребро { $number }: { $cause }

format-edges = Список рёбер
format-neighbours = Списки смежности
format-matrix = Матрица смежности
format-edge-counts = Матрица кратностей рёбер
format-incidence = Матрица инцидентности
format-dot = Graphviz DOT
format-graphml = GraphML
format-gml = GML
format-node-link = JSON с вершинами и рёбрами
format-graph6 = graph6 или sparse6
format-dimacs = DIMACS
format-ron = Файл уровня
format-json = Уровень в JSON
format-code = Код доски

xml-broken = здесь нарушен синтаксис XML
xml-too-deep = вложенность элементов превышает предел: { $limit }
xml-too-large = число узлов XML превышает предел: { $limit }
xml-entities = XML с собственными сущностями не поддерживается
graphml-hyperedge = ребро соединяет две вершины, поэтому гиперрёбра не поддерживаются

graph6-character = в graph6 и sparse6 нет символа «{ $found }»
graph6-no-size = строка обрывается раньше, чем указано число вершин
graph6-length = неверная длина строки graph6: при числе вершин { $size } символов для рёбер должно быть { $expected }, а не { $found }
graph6-padding = строка обрезана или продолжается после последней вершины

dimacs-no-problem = в DIMACS перед рёбрами нужна строка `p edge ВЕРШИНЫ РЁБРА`
dimacs-line = ожидалось ребро: `e ОТКУДА КУДА`
dimacs-vertex = вершины { $found } нет: по строке `p` их номера идут от 1 до { $size }
dimacs-count = в строке `p` число рёбер равно { $promised }, а в файле их { $found }

dot-too-deep = вложенность скобок превышает предел: { $limit }
dot-too-many-pairs = число рёбер в файле, считая повторы, превышает предел: { $limit }
dot-unclosed-html = эта скобка `<` не закрыта
dot-hyphen = ребро пишется как `--` или `->`, а имя с дефисом берётся в двойные кавычки
dot-pos = в `pos` нужны два конечных числа, «x,y», а не «{ $found }»
dot-edge-list = «{ $found }» — не список номеров рёбер этой доски
dot-invisible = рёбра, скрытые в Graphviz через `style=invis`, оставлены на доске наравне с другими

table-one-end = ребру нужны две вершины с тем же разделителем, что и в других строках
table-extra-word = «{ $found }» может быть вершиной, частью имени или пометкой (имя с пробелами берётся в двойные кавычки)
table-unclear-header = эта строка может быть заголовком или ребром
table-two-separators = вершины могут разделяться и запятыми, и пробелами: возьмите имена в двойные кавычки
table-stray-quote = после закрывающей кавычки нужен разделитель; внутри имени кавычка пишется дважды
table-matrix = похоже на матрицу, но уверенности нет
table-neighbours = числа после второго могут быть и весами, и соседями
table-too-wide = число столбцов превышает предел: { $limit }
table-extra-columns = рёбра взяты из столбцов { $from } и { $to }; пропущены столбцы: { $others }
table-placeholder = «{ $name }» похоже на пропущенное значение, но прочитано как вершина
table-comment = строка { $line } принята за комментарий; если это ребро, возьмите первое имя в двойные кавычки
table-marked-names = строка { $line } и подобные ей прочитаны как рёбра, а не комментарии: в графе есть вершина с таким именем
table-no-separator = ни в одной строке нет двух вершин: поставьте между концами ребра запятую или пробел
table-unclear-columns = неясно, в каких двух столбцах стоят концы рёбер
table-read-as-edge = строка { $line } прочитана как ребро, хотя может быть заголовком
table-two-namings = таблицу можно прочитать двояко: с вершинами вроде «{ $one }» или вроде «{ $other }»; всё решает выбор полюсов
table-units = возможно, в этой строке не ребро, а единицы измерения: тогда удалите её
table-colons = похоже на списки смежности, но уверенности нет
table-wide = для одного ребра в строке слишком много чисел
table-split-brackets = разделитель попал внутрь скобок: пишите по ребру в строке или возьмите имена в двойные кавычки
unknown-column = столбца «{ $name }» нет
equal-columns = концы рёбер должны стоять в двух разных столбцах

matrix-counts-or-weights = число больше 1 в этой матрице может быть и весом ребра, и числом кратных рёбер
matrix-weights = каждый ненулевой элемент прочитан как одно ребро, независимо от величины
matrix-not-square = матрица смежности должна быть квадратной, а размер этой — { $rows } на { $columns }
matrix-row-length = элементов в этой строке должно быть { $expected }, а не { $found }
matrix-no-column = для строки «{ $name }» нет столбца с тем же именем
matrix-too-tall = число строк матрицы превышает предел: { $limit }
incidence-column = в столбце { $column } матрицы инцидентности должны быть отмечены два конца ребра
no-such-level = нет ни такого файла, ни встроенного уровня с таким именем

## The worksheet

sheet-switching = Красный хочет соединить { $a } и { $b } красной линией, а Зелёный — помешать ему. Они по очереди красят по одному чёрному ребру.
sheet-take = Игроки по очереди берут спички из одной кучки. За ход можно взять: { $counts }.
sheet-take-any = Игроки по очереди берут сколько угодно спичек из одной кучки.
sheet-last-loses = Кто делает последний ход, тот проигрывает.
sheet-last-wins = Кто делает последний ход, тот выигрывает.
sheet-heap = Кучка { $heap }: { $size }
sheet-nim-move = { $count } из кучки { $heap }
sheet-digraph = Игроки по очереди двигают фишку по стрелкам. Она стоит в ситуации { $at }.
sheet-arcs = { $from } → { $to }
sheet-final = { $from }: { $result }
sheet-left-out = Не показано ещё: { $count }.
sheet-wins = выигрывает { $side }
sheet-draw = ничья
sheet-over = Игра окончена: { $result }.
sheet-question = Ходит { $side }. Кто выигрывает при правильной игре и как?
sheet-answer = Ходит { $side }. При правильной игре { $result }.
sheet-unsolved = Ответ получить не удалось: { $cause }.
sheet-best-moves = Лучшие ходы: { $moves }.
sheet-many-best = Лучшие ходы, всего { $count }: { $moves }
sheet-bands = На рисунке рёбра из первого списка отмечены сплошной полосой, а из второго — штриховой.
