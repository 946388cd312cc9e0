## Everywhere

game-name = Шеннон
verbatim = { $text }
number = { $number }
percent = { $number } %
out-of = { $count } / { $total }
back-to = ‹ { $place }
back = Назад
menu = Меню
close = Закрыть
cancel = Отмена
done = Готово
save = Сохранить
understood = Понятно
notice = Обратите внимание
step-down = { $name }: меньше
step-up = { $name }: больше
key-escape = Esc
key-control = Ctrl
key-command = Cmd
month-short = { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }
date = { $day } { month-short } { $year }, { $time }
board-size = { $vertices } { $vertices ->
        [one] вершина
        [few] вершины
       *[many] вершин
    }, { $edges } { $edges ->
        [one] ребро
        [few] ребра
       *[many] рёбер
    }
symbol-close = ×
symbol-minus = −
symbol-plus = +
symbol-good = ✓
symbol-bad = ?
symbol-loses = ×
symbol-wait = …
symbol-menu = •••
symbol-undo = ↺
symbol-redo = ↻
no-display = Игре нужен дисплей, чтобы открыть окно, но найти его не удалось.
no-graphics = Не найден графический драйвер: установите драйвер Vulkan, например Mesa, который работает и без видеокарты.

## Title and campaign

tagline = Один соединяет, другой разрезает.
play = Играть
continue = Продолжить
continue-at = Продолжить · { $title }
campaign = Кампания
versus = Поединок
endless = Марафон
my-games = Мои партии
replays = Сыгранные
my-levels = Мои уровни
how-to-play = Как играть
settings = Настройки
other-language = English
quit = Выход
level-locked = Каждая победа открывает следующий уровень. Открыть сразу все можно в настройках.
play-number = Играть { $number }
games-of = Ваши партии: { $level }. Звёзд: { $count } из 3
stars-of = { $level }. Звёзд: { $count } из 3
map-stars = Звёзд: { $count } из { $total }
map-nim = НИМ
watch-last = Последняя партия
watch-best = Лучшая партия
title-level = { $number } { $title }
title-bonus = Бонус · { $title }
title-nim = НИМ { $heaps }
title-none = Без названия

## Playing

play-again = Сыграть ещё
table = Доска
table-at = Доска: { $choice }
seat-title = { $name } · { $side }
seat-you = Вы
seat-person = Игрок
goal-red = Соединить A и B
goal-green = Отрезать A от B
goal-a = Ходит первым
goal-b = Ходит вторым
your-move = Ваш ход
to-move = Ходит
paused = Пауза
pause = Пауза
go-on = Продолжить
paths = Пути от A до B
path-count = { $count } { $count ->
        [one] путь
        [few] пути
       *[many] путей
    } от A до B
path-number = Путь { $number }
path-of = Путь { $number } из { $count }
paths-through = Через ребро: { $through } из { $count }
path-back = Предыдущий путь
path-on = Следующий путь
currents = Токи
moves = Ходы
move-number = Ход { $number }
listed-move = { $number }. { $choice }
edge-between = Ребро { $edge }: { $ends }
edge-painted-blue = { $edge }, синее
edge-painted-gold = { $edge }, золотое
edge-across = { $edge }, между гранями { $one } и { $other }
edge-is-red = Красное ребро { $edge }, { $ends }
edge-is-green = Зелёное ребро { $edge }, { $ends }
piece-hinted = { $piece }, с отметкой
spot-tied = { $spot }, в связке с: { $others }
last-move-is = Последний ход: { $edge }
move-edge = { $from } – { $to }
move-step = → { $to }
move-take = { $heaps ->
        [1] взято { $count }
       *[other] −{ $count } из { $heap }-й
    }
move-take-left = −{ $count }, стало { $left }
move-refused = Ход не сделан — { $cause }.
typed-edge = Ребро { $edge } · нажмите Enter
irregular-notice = Играть можно, хотя граф не отвечает условиям игры: { $cause }.
undo = Отменить
redo = Вернуть
hint = Подсказка
restart = Заново
tutorial-start = Для начала выберите отмеченное ребро.
tutorial-wait = Теперь Зелёный перережет ребро…
tutorial-go-on = Перерезанного ребра больше нет. Доведите путь от A до B.
choose-first = Я хожу первым
choose-second = Я хожу вторым
no-hint = Подсказки нет: { $cause }.
hint-lost-from-start = При правильной игре соперника эта сторона проигрывает с самого начала. Попробуйте сыграть за другую.
coach = Тренер
coach-lost-win = Этим ходом вы упустили победу.
coach-lost-draw = Этим ходом вы упустили ничью.
take-back = Отменить ход
play-on = Играть дальше
second-try-invite = Продолжите партию с этой позиции. Найдите верный ход.
second-try-found = Верно: лучше хода не найти. Теперь доведите партию до конца.
proof-if-cut = Если Зелёный режет это ребро…
proof-mend = …Красный берёт это
proof-if-taken = Если Красный берёт это ребро…
proof-answer = …Зелёный режет это

## Results

you-win = Вы победили
you-lose = Вы проиграли
outcome-win = Победил { $side }
outcome-draw = Ничья
result-red = Красный путь соединил A и B.
result-green = Зелёные рёбра отделили A от B.
summary-of-players = { $red } — { $green } · { $summary }
summary-won = { $side ->
        [A] Игрок A
        [B] Игрок B
       *[other] { $side }
    } победил; всего { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
summary-drawn = Ничья; всего { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
summary-unfinished = Не окончена, { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
star-win = Победа
star-draw = Без поражения
star-no-hint = Без помощи
star-proved = Доказательство
star-no-mistake = Без ошибок
chapter-complete = Глава { $number } пройдена.
chapter-opens-bonus = Глава { $number } пройдена, открыт бонус: НИМ.
score-line = { $one } { $red } : { $green } { $other }
review = Разбор
best-game = Лучшая
next = Дальше
rematch = Поменяться сторонами
back-to-editor = Назад в редактор

## Nim and its theory

nim-left = { $count ->
        [one] Осталась
        [few] Осталось
       *[many] Осталось
    } { $count } { $count ->
        [one] спичка
        [few] спички
       *[many] спичек
    }
nim-heap = Кучка { $heap }
nim-take = Взять { $count }
symbol-take = −{ $count }
nim-rule-any = Любое число из одной кучки.
nim-rule-one = Берите по { $count }.
nim-rule-some = Берите { $others } или { $last }.
nim-rule-match-loses = { $take } Взявший последнюю проигрывает.
nim-rule-match-wins = { $take } Взявший последнюю выигрывает.
nim-rule-move-loses = { $take } Сделавший последний ход проигрывает.
nim-rule-move-wins = { $take } Сделавший последний ход выигрывает.
theory-situations = Ситуации
theory-tree = Дерево игры
theory-strategies = Стратегии
theory-locked = Ситуации, дерево и стратегии откроются после победы или с последней подсказкой.
theory-larger = Развернуть
theory-smaller = Свернуть
symbol-larger = ↑
symbol-smaller = ↓
theory-too-large = Показать это нельзя: { $cause }.
mark-lost = Проигрышная
mark-won = Выигрышная
mark-drawn = Ничейная
mark-depends = Зависит от очереди хода
tree-now = сейчас
tree-tier = { $tier } · { $side }
tree-more = { $count } ›
tree-node = { $name }, ярус { $tier }
strategy-of-a = A: f
strategy-of-b = B: g
test-strategy = Проверить
strategies-play = f и g задают одну партию из { $count } { $count ->
        [one] хода
        [few] ходов
       *[many] ходов
    }. { $outcome }.
strategies-verdict = «{ $strategy }» за { $side }. { $verdict }
own-strategy-help = Ваш ход за { $side } в каждой ситуации. Нажмите, чтобы изменить его.
own-strategy-move = В ситуации { $situation }: { $choice }

## Replays

replay-of = Разбор · { $title }
replay-is-a-hint = Здесь видны выигрышные ходы вашей неоконченной партии, и в ней это засчитается как подсказка.
timeline = Кто выигрывает при правильной игре
replay-first = В начало
replay-back = На ход назад
replay-play = Воспроизвести
replay-pause = Приостановить
replay-on = На ход вперёд
replay-last = В конец
replay-speed = Скорость
symbol-first = «
symbol-back = ‹
symbol-play = ▶
symbol-pause = ■
symbol-on = ›
symbol-last = »
symbol-speed = { $speed }×
symbol-half-speed = ½×
after-move = { $number ->
        [0] В начале
       *[other] После хода { $number }
    }
turning-point = Переломный момент
a-mistake = Ошибка
refutation-of = Опровержение хода { $number }
variation-from = Вариант с хода { $number }
gave-win-away = Ходом { $number } { $side ->
        [A] игрок A
        [B] игрок B
       *[other] { $side }
    } упустил победу
gave-draw-away = Ходом { $number } игрок { $side } упустил ничью
best-play-win = При правильной игре выигрывает { $side }
best-play-draw = При правильной игре ничья
moves-that-won = { $count ->
        [one] Выигрывал { $count } ход
        [few] Выигрывали { $count } хода
       *[many] Выигрывали { $count } ходов
    } из { $total }. Сделанный ход отмечен знаком «?».
moves-that-drew = { $count ->
        [one] Ничью сохранял { $count } ход
        [few] Ничью сохраняли { $count } хода
       *[many] Ничью сохраняли { $count } ходов
    } из { $total }. Сделанный ход отмечен знаком «?».
punished-at-once = Ошибка позволяет сопернику сразу закончить партию.
try-from-here = Сыграть отсюда
play-refutation = Показать опровержение
back-to-game = Назад к партии
to-turning-point = К переломному моменту
show = Показать
show-proof = Доказательство
show-winning = Оценка каждого хода
played-by = { $one } – { $other }
replays-empty = Здесь сохраняется каждая сыгранная партия.
my-levels-empty = Здесь хранятся нарисованные и открытые вами доски. Файл можно и просто перетащить в окно.
file-cannot-be-shown = Файл «{ $name }» показать не удаётся.
game-is-gone = Этой партии больше нет среди сохранённых.
resume = Доиграть
edit = Изменить
export = Экспорт
delete = Удалить
delete-question = Удалить?
delete-warning = «{ $title }» нельзя будет вернуть. Заработанные звёзды останутся.
delete-endless-warning = «{ $title }» — начатая партия марафона. Удалить её — значит сдать доску и потерять жизнь.
delete-puzzle-warning = «{ $title }» — начатая задача. Начать её заново — всё равно что взять подсказку.
keep = Оставить
delete-for-good = Удалить навсегда

## Versus and Endless

source-shipped = Уровни
source-bridg-it = Бридж-ит
source-fresh = Новая
source-nim = НИМ
bridg-it-title = Бридж-ит { $size }
size = Размер
edges = Число рёбер
difficulty = Сложность
fresh-for = Выигрывает
fresh-another = Другая доска
fresh-title = Новая доска, сложность { $grade }
fresh-working = Ищем доску…
fresh-cancelled = Поиск остановлен.
fresh-resume = Искать снова
fresh-failed = Поиск окончен: { $cause }.
heaps = Кучек
matches-in = { $heaps ->
        [1] Спичек
       *[other] Кучка { $heap }
    }
may-take = За ход можно взять
take-any = Сколько угодно
last-loses = Взявший последнюю проигрывает
last-wins = Взявший последнюю выигрывает
first-move = Первый ход
reset-score = Сбросить счёт
start = Начать
endless-motto = Выберите сторону, которая выигрывает, и победите за неё. Поражение стоит жизни.
endless-board = Доска { $number }
endless-title = Марафон · доска { $number }
endless-terms = Сложность { $grade } из 5 · ваш рекорд: { $best }
endless-anew = Начать сначала
endless-anew-question = Начать сначала?
endless-anew-warning = Вы дошли до доски { $number }. Рекорд сохранится.
endless-give-up = Завершить

## The editor

editor = Редактор
editor-sheet = Лист
new-board = Новая доска
board-title = Название
tool-draw = Чертить
tool-move = Двигать
tool-colour = Красить
tool-erase = Стирать
tool-a = Это A
tool-b = Это B
tool-draw-help = Нажмите на лист, чтобы поставить вершину. Ребро тяните от вершины.
tool-move-help = Перетащите вершину или нажмите на неё, а затем на новое место.
tool-colour-help = Нажатие делает ребро красным, зелёным и снова чёрным.
tool-erase-help = Нажмите на вершину или ребро. A и B не стираются.
tool-a-help = Нажмите на вершину, которая станет A.
tool-b-help = Нажмите на вершину, которая станет B.
snap-to-grid = Привязка к сетке
lay-out = Расставить вершины
fit-view = Вписать
class-red = Красный выигрывает, кто бы ни начал
class-green = Зелёный выигрывает, кто бы ни начал
class-first = Выигрывает тот, кто начинает
editor-decided = Играть пока не во что: между A и B нужен путь с чёрными рёбрами.
editor-too-large = Сложность измеряется, только если рёбер не больше { $limit }.
editor-measuring = Измеряем сложность…
editor-difficulty = Сложность { $grade } из 5: модель новичка выигрывает { $percent ->
        [0] менее 1 %
       *[other] { $percent } %
    } партий.
editor-irregular = Граф не отвечает условиям игры: { $cause }{ $others ->
        [0] {""}
       *[other] ; ещё таких вершин: { $others }
    }. Играть на нём можно.
saved-to-my-levels = Сохранено в «Моих уровнях».
not-saved = Сохранить не удалось. Воспользуйтесь экспортом.
unsaved-question = Сохранить доску?
unsaved-warning = В ней есть несохранённые изменения.
unsaved-copy = { $title } (не сохранено)
discard = Не сохранять

## Import and sharing

import = Открыть доску
open-file = Открыть файл…
paste-code = Вставить код…
paste-here = Вставьте сюда ссылку или код
letters-missing = Часть этих букв здесь не отображается. Они сохранятся так, как вы их набрали.
pasted-lines = Вставленный текст, строк: { $count }
cannot-open = Открыть не удаётся: { $cause }.
link-refused = Не удаётся открыть ссылку: { $cause }.
link-unknown = в ней нет ни названия уровня, ни кода доски
link-too-long = в ней больше { $limit } знаков
import-notice = Замечание: { $notice }.
choose-terminals = В файле не указаны полюсы. Какие две вершины должен соединить Красный?
terminal-a = Полюс A
terminal-b = Полюс B
terminals-unknown = Укажите две разные вершины из этого файла.
change-format = Формат: { $format } ›
choose-format = Указать формат ›
column-from = Начало ребра
column-to = Конец ребра
first-row = Первая строка
letters = Если буквы искажены, читать их как
letters-cyrillic = Кириллицу
letters-western = Латиницу
first-row-header = Заголовок
first-row-edge = Ребро
board-in-file = Доска в файле
merge-parallel = Слить кратные рёбра
keep-in-my-levels = В «Мои уровни»
share = Поделиться
share-title = Поделиться или сохранить
share-help = Код содержит доску и ходы. Его можно вставить в любую копию игры.
share-link-help = Ссылка содержит доску и ходы. Чтобы её открыть, ничего не нужно устанавливать.
share-long-link-help = Ссылка содержит доску и ходы. Для QR-кода она слишком длинная.
share-qr = Ссылка в виде QR-кода
copy-link = Скопировать ссылку
send-link = Отправить ссылку…
not-given = Ничего не отправлено и не скопировано.
link-copied = Ссылка скопирована в буфер обмена.
copy-code = Скопировать код
code-copied = Код скопирован в буфер обмена.
save-as = Или сохранить как
as-ron = Файл уровня (RON)
as-dot = Graphviz (DOT)
as-worksheet = Задание (SVG)
as-answer = С ответом (SVG)
saved-to = Сохранено: { $path }
cannot-write = Не удаётся записать { $path }: { $cause }.
files-open-title = Открыть файл
files-save-title = Сохранить файл
no-file-dialog = Системное окно выбора файла не открылось. В Linux для него нужен xdg-desktop-portal или zenity. Коды досок и файлы, перетащенные в окно, работают и без него.

## Settings and help

settings-look = Вид и звук
settings-play = Игра
language-en = English
language-ru = Русский
interface-scale = Масштаб
volume = Громкость
mute = Без звука
sound-off = Звук выключен.
sound-on = Звук включён.
dark-theme = Тёмная тема
full-screen = Во весь экран
reduced-motion = Меньше анимации
vertex-names = Имена вершин
edge-numbers = Номера рёбер
coach-help = Сразу говорит, если ход упускает победу. Считается помощью.
to-last-edge = Играть до последнего ребра
to-last-edge-help = Со следующей партии разрез не завершает игру.
cut-but-playing-on = Зелёный отрезал A от B. Игра идёт, пока остаются чёрные рёбра.
unlock-everything = Открыть все уровни
unlock-everything-help = Для учителей: доступен любой уровень.
how-turns-title = Ходите по очереди
how-turns = За ход окрашивается одно чёрное ребро в любом месте доски. Цвет уже не изменится.
how-red-title = Красный соединяет
how-red = Красный побеждает, как только красные рёбра соединят A и B.
how-green-title = Зелёный разрезает
how-green = Зелёный побеждает, когда от A до B не остаётся ни одного пути.
how-advice = Единственный путь Зелёный перережет, поэтому сохраняйте хотя бы два. Трудно — возьмите подсказку. Проиграли — откройте разбор.
keys = Клавиши
keys-playing = В партии
keys-anywhere = Везде
keys-replay = В разборе
keys-editor = В редакторе
key-for-arrows = ← ↑ → ↓ | Переход между рёбрами
key-for-enter = Enter | Окрасить выбранное ребро
key-for-number = 12, Enter | Окрасить ребро по номеру
key-for-undo = U, { $command }+Z | Отменить ход
key-for-redo = Y, { $command }+Y | Вернуть ход
key-for-hint = H | Следующая подсказка
key-for-restart = R | Начать заново
key-for-modes = V, T | Ходить, вязать
key-for-suppose = S | Допустить выбранный ход
key-for-paint = B, G, F | Синий, золотой, докрасить
key-for-play-out = O | Доиграть по своему доказательству
key-for-overlays = L, C | Показать пути, токи
key-for-zoom = + − | Масштаб; доску можно тянуть
key-for-nim = 1 … 9 | Взять столько спичек
key-for-views = V | Ситуации, дерево, стратегии
key-for-tab = Tab, Enter | Выбрать элемент, нажать
key-for-escape = Esc | Назад или меню
key-for-mute = M | Выключить звук
key-for-settings = F2 | Настройки
key-for-full-screen = F11 | Во весь экран
key-for-paste = { $command }+V | Открыть ссылку или код
key-for-step = ← →, S | Шаг; скорость
key-for-ends = Home, End | В начало, в конец
key-for-play = Пробел | Пуск и пауза
key-for-try = T, W | Переиграть; почему
key-for-answer = 12 | Ответ на ход с этим ребром
key-for-variation = 12, Enter | Попробовать этот ход в варианте
key-for-walk = , . | Доказательство по шагам
key-for-tools = D V C E A B N | Выбрать инструмент
key-for-cursor = ← ↑ → ↓ | Курсор; Enter — щелчок
key-for-test = P | Сыграть и вернуться
key-for-save = { $command }+S | Сохранить

## A player's data

window-edge-limit = рёбер на доске { $count }, а показать можно не больше { $limit }
window-vertex-limit = вершин на доске { $count }, а показать можно не больше { $limit }
window-match-limit = спичек в игре { $count }, а показать можно не больше { $limit }
window-arc-limit = дуг в орграфе { $count }, а показать можно не больше { $limit }
disk-full = на диске нет места
disk-forbidden = запись туда запрещена
disk-no-folder = такой папки нет
disk-broken-link = это ссылка на то, чего нет
disk-no-reading = чтение запрещено
disk-damaged = он повреждён
store-cannot-save = В { $path } ничего не удаётся сохранить: { $cause }. Играйте дальше: игра будет пробовать снова, а всё сделанное войдёт в резервную копию.
store-away = Сохранённые партии сейчас недоступны. Играйте дальше: игра будет пробовать снова и всё сохранит, как только сможет.
store-cannot-delete = Не удаётся удалить { $path }: { $cause }.
store-set-aside = Повреждённый файл не удалось прочитать. Он сохранён как { $path }.
store-unreadable = Файл { $path } не удаётся прочитать: { $cause }. Он оставлен как есть, и сохранить в него ничего нельзя.
store-newer = Файл { $path } имеет версию формата { $version } и создан более новым выпуском игры. Он оставлен как есть, и запись в него не ведётся.
store-refused = Файл { $path } оставлен как есть: { $cause }.
browser-storage-full = В браузере не осталось места для игры. Играть можно; чтобы не потерять достижения, сохраните резервную копию в настройках.
browser-storage-forbidden = Браузер не разрешает игре ничего хранить. Играть можно; чтобы не потерять достижения, сохраните резервную копию в настройках.
backup = Резервная копия
backup-save = Сохранить
backup-open = Восстановить…
backup-copy = Скопировать
backup-paste = Вставить…
backup-copied = Копия в буфере обмена. Вставьте её в заметку, чтобы сохранить.
backup-holds = { $stars } { $stars ->
        [one] звезда
        [few] звезды
       *[other] звёзд
    }, { $games } { $games ->
        [one] партия
        [few] партии
       *[other] партий
    } и { $levels } { $levels ->
        [one] ваш уровень
        [few] ваших уровня
       *[other] ваших уровней
    }
backup-merges = Копия объединится с тем, что у вас есть. Останутся лучшие результаты и последние изменения, а удалённое вами не вернётся.
backup-partial = Эта копия неполная: при её создании часть данных не удалось прочитать.
backup-made-partial = Эта копия неполная: часть ваших данных сейчас не удаётся прочитать. Не удаляйте прежние копии и позже сохраните ещё одну.
backup-unreadable = Партий и уровней, которые не удалось прочитать и которые будут пропущены: { $count }.
backup-restore = Восстановить
backup-restored = Данные восстановлены из копии.
backup-damaged = резервная копия повреждена или обрезана ({ $cause })
backup-newer = резервная копия имеет версию формата { $version } и создана более новым выпуском игры
