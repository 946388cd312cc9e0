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
