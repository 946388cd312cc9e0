side-path = Боковая тропа
side-path-classics = Классика
side-path-bonus = НИМ

## 1

chapter-paths-title = Пути
chapter-paths-motto = Держите один про запас
level-first-link-title = Первая связь
level-first-link-lesson = Выберите чёрное ребро — оно станет красным. Соедините A и B, пока есть путь.
level-first-link-idea = Красное ребро перерезать нельзя.
level-bridge-title = Мостик
level-bridge-lesson = За ход Зелёный режет одно ребро. Сколько путей вам нужно беречь?
level-bridge-idea = Одного пути мало: берегите два, пока не соедините A и B.
level-ring-title = Кольцо
level-ring-lesson = Теперь вы Зелёный и режете рёбра. Сумеете отделить A от B?
level-ring-idea = Один разрез в любом месте перекрывает весь путь.
level-spectacles-title = Очки
level-spectacles-lesson = Вы снова за Красного. Здесь четыре пути. Что у них общего?
level-spectacles-idea = Ребро, нужное всем путям, ждать не может.

level-gem-title = Самоцвет
level-gem-idea = Берите рёбра, общие для многих путей.
level-paper-boat-title = Кораблик
level-paper-boat-idea = После каждого разреза ищите ребро, нужное всем оставшимся путям.
level-kite-title = Воздушный змей
level-kite-lesson = Выигрывает любой первый ход. Сохраните ли вы потом два пути?
level-kite-idea = Правило путей: Красный бережёт два пути, а Зелёный режет сколько может.

## 2

chapter-pairs-title = Пары
chapter-pairs-motto = На разрез есть ответ
level-konigsberg-title = Кёнигсберг
level-konigsberg-lesson = Зелёный ждёт. Нажмите «Вязать» и перечеркните два ребра, идущих бок о бок: это пара.
level-konigsberg-on-paper = Два ребра бок о бок — это пара. Отметьте все пары.
level-konigsberg-idea = Зелёный режет одно ребро пары, вы берёте другое, поэтому её концы — одна вершина.
level-snail-title = Улитка
level-snail-lesson = Здесь всего одна пара. Или нет?
level-snail-idea = Свяжите пару — и может появиться новая.
level-necklace-title = Ожерелье
level-necklace-lesson = Картинку даёт доказательство: «Вязать», затем выигрышный ход и «Допустим».
level-necklace-on-paper = Выигрывает только один ход. Какой?
level-necklace-idea = Пара подождёт, пока на неё не нападут. Одиночное ребро ждать не может.
level-truss-title = Ферма моста
level-truss-lesson = Ни одной пары. Можно ли получить её одним ходом?
level-truss-idea = Возьмите сторону треугольника, и две другие станут парой.
level-fish-title = Рыба
level-fish-lesson = Какой части рыбы помощь не нужна?
level-fish-idea = Ход внутри связки пропадает зря. Сначала вяжите, а ходите там, где пары кончились.
level-owl-title = Сова
level-owl-lesson = Половина первых ходов проигрывает. С какого треугольника начать?
level-owl-idea = Пары идут от треугольника к треугольнику. Начните там, откуда они дойдут до A и до B.

level-mountains-title = Две горы
level-mountains-idea = Концы красного ребра — одна вершина, и от этого может появиться пара.
level-pyramid-title = Пирамида
level-pyramid-lesson = Партия уже идёт, и выигрывает только один ход.
level-pyramid-idea = Начатая партия — это доска поменьше: красные рёбра уже связаны, а зелёных нет.
level-sailboat-title = Парусник
level-sailboat-idea = Доказательству нужна не вся доска.
level-bell-title = Колокол
level-bell-lesson = Выигрывает только один ход.
level-bell-idea = Вяжите с обоих концов и берите ребро там, где они встретятся.
level-rose-window-title = Витраж
level-rose-window-lesson = Большинство первых ходов проигрывает. Что в этом окне лишь украшение?
level-rose-window-idea = Надёжный путь бывает кружным.

## 3

chapter-wall-title = Стена
chapter-wall-motto = Играйте за Зелёного
level-hourglass-title = Песочные часы
level-hourglass-lesson = Вы за Зелёного. Нажмите «Вязать»: соединят ли ваши разрезы берега через грани?
level-hourglass-on-paper = Поставьте по точке в каждой грани и на каждом берегу. Соедините берега разрезами.
level-hourglass-idea = Разрез соединяет две соседние грани, а стена от берега до берега отделяет A от B.
level-window-title = Окно
level-window-lesson = Два ребра между одними и теми же гранями последовательны. Свяжете берег с берегом?
level-window-idea = Красный берёт одно из последовательных рёбер, вы режете другое, поэтому их грани — одна.
level-mushroom-title = Гриб
level-mushroom-lesson = Где первые последовательные рёбра?
level-mushroom-idea = Ищите вершину всего с двумя рёбрами, кроме A и B. Каждая связка может дать следующую.
level-archipelago-title = Архипелаг
level-archipelago-lesson = Каждый остров Красный удержит. Но важно ли это?
level-archipelago-idea = Стене незачем заходить туда, где рёбра густы. Обойдите это место по большим граням.
level-teapot-title = Чайник
level-teapot-lesson = Кто выигрывает при лучшей игре? Перед ответом можно вязать за любую сторону.
level-teapot-on-paper = Кто выигрывает при лучшей игре: Красный, Зелёный или тот, кто начинает?
level-teapot-idea = Кто может связать всё до конца, тот выигрывает, кто бы ни начинал.
level-house-title = Домик
level-house-lesson = Ребро, через которое идёт больше всего путей, проигрывает. А какое выигрывает?
level-house-idea = Сначала свяжите последовательные рёбра, а потом режьте то одно, что осталось между берегами.

level-padlock-title = Навесной замок
level-padlock-lesson = Половина первых ходов проигрывает. Какой путь у Красного почти надёжен?
level-padlock-idea = Режьте тот путь, которому до надёжности не хватает одного хода.
level-tulip-title = Тюльпан
level-tulip-lesson = Выигрывает только один ход.
level-tulip-idea = Через красные рёбра стене не пройти, но последовательные ведут в обход.

## 4

chapter-knots-title = Узлы
chapter-knots-motto = Надёжно и без пар
level-tent-title = Палатка
level-tent-lesson = Пар нет. Нажмите «Вязать», обведите все четыре вершины и раскрасьте два дерева.
level-tent-on-paper = Нарисуйте двумя цветами два дерева, каждое из которых соединяет все четыре вершины.
level-tent-idea = Два дерева — это узел: Зелёный режет одно, а вы чините его ребром другого.
level-yacht-title = Яхта
level-yacht-lesson = Вы уже видели эти паруса?
level-yacht-idea = Узел, который вы уже доказали, достаточно обвести.
level-envelope-title = Конверт
level-envelope-lesson = Двум деревьям на пяти вершинах нужно восемь рёбер. У какой пятёрки они есть?
level-envelope-idea = Связанный узел — одна вершина, и от него могут появиться новые пары.
level-whale-title = Кит
level-whale-lesson = Не всякий узел — колесо. Сколько рёбер нужно шести вершинам?
level-whale-idea = Сначала считайте: шести вершинам нужно десять рёбер, а каждой следующей — ещё два.
level-mitten-title = Варежка
level-mitten-lesson = Добавьте ребро (не из A в B), чтобы Красный выиграл, хотя начинает Зелёный.
level-mitten-idea = Свяжите всё, что можно, и станет виден разрыв. Новое ребро должно дать там пару.
level-igloo-title = Иглу
level-igloo-lesson = Два колеса и один ход в запасе. Куда его потратить?
level-igloo-idea = Узел и так надёжен, поэтому ходите между узлами.

level-wheel-title = Колесо
level-wheel-idea = Колесо — узел при любом числе спиц.
level-butterfly-title = Бабочка
level-butterfly-idea = Пары могут стянуть узел там, где его не было.
level-manta-title = Скат
level-manta-lesson = Где здесь пять вершин с восемью рёбрами?
level-manta-idea = Одного узла хватит, чтобы началась цепочка пар.
level-spinning-top-title = Волчок
level-spinning-top-idea = Свяжите оба колеса и посмотрите, как мало осталось между ними.
level-big-top-title = Шапито
level-big-top-idea = Вершина с двумя рёбрами в узел не входит. Ищите среди остальных.
level-crab-title = Краб
level-crab-lesson = Большинство первых ходов проигрывает. Какая часть панциря надёжна?
level-crab-idea = Всё, до чего от узла доходят пары, так же надёжно, как он сам.

## 5

chapter-swaps-title = Обмены
chapter-swaps-motto = Не начинайте заново
level-oyster-title = Устрица
level-oyster-lesson = Последнее ребро замыкает цикл в любом цвете. Как освободить ему место?
level-oyster-on-paper = Разбейте рёбра на два дерева, каждое из которых соединяет все вершины.
level-oyster-idea = Всё равно закрасьте его, а другое ребро этого цикла отдайте второму цвету.
level-cheese-title = Сыр
level-cheese-lesson = На этот раз одного обмена мало. А двух?
level-cheese-on-paper = Разбейте рёбра на два дерева, каждое из которых соединяет все вершины.
level-cheese-idea = Если отданное ребро тоже замкнуло цикл, отдайте обратно другое ребро нового цикла.
level-duck-title = Утка
level-duck-lesson = Раскрасьте два дерева. Какая вершина не оставляет выбора?
level-duck-idea = Вершина с двумя рёбрами даёт по одному каждому цвету. Отбросьте её и смотрите на остальные.
level-cat-title = Кошка
level-cat-lesson = У четырёх из этих вершин шесть общих рёбер. Сколько из них может взять одно дерево?
level-cat-idea = В дереве на четырёх вершинах три ребра, поэтому сначала раскрасьте внутренний узел поровну.
level-boot-title = Сапог
level-boot-lesson = Раскрашивайте два дерева, пока не застрянете. И что тогда?
level-boot-idea = Как бы вы ни начали, цепочка обменов доведёт раскраску до конца.

level-lantern-title = Фонарик
level-lantern-idea = Один узел посередине, а остальное сделают пары.
level-crown-title = Корона
level-crown-idea = A и B тоже можно отбросить: каждая даёт обоим деревьям по ребру.
level-acorn-title = Жёлудь
level-acorn-idea = Если малых узлов нет, отбросьте что можно и раскрасьте остальное.
level-heart-title = Сердце
level-heart-lesson = Тринадцать вершин и 24 ребра. Есть ли лишнее?
level-heart-idea = Растите оба дерева разом, и обменов понадобится меньше.
level-compass-title = Компас
level-compass-idea = В каждой вершине нужны оба цвета, поэтому начните с тех, где всего три ребра.
level-moth-title = Мотылёк
level-moth-lesson = Короткий путь манит, как огонь. Надёжен ли он?
level-moth-idea = Двум деревьям иногда приходится идти далеко в обход.
level-chapel-title = Часовня
level-chapel-idea = Обменами можно раскрасить узел любого размера.

## 6

chapter-nested-knots-title = Узлы в узлах
chapter-nested-knots-motto = Один прячет другой
level-pear-title = Груша
level-pear-lesson = Здесь всего один узел. Или нет?
level-pear-idea = Связанный узел может стать вершиной следующего.
level-hen-title = Курица
level-hen-lesson = Во что превратится доска, когда пары кончатся?
level-hen-idea = Пары могут вести от одного узла к другому.
level-rabbit-title = Кролик
level-rabbit-idea = Большой узел может ждать малого. Сначала вяжите малое.
level-bear-title = Медведь
level-bear-lesson = Кто выигрывает при лучшей игре: Красный, Зелёный или тот, кто начинает?
level-bear-idea = Если связкам не хватает одного ребра, выигрывает тот, кто начинает.
level-elephant-title = Слон
level-elephant-lesson = Два узла на виду. Где третий?
level-elephant-idea = Свяжите все узлы, что на виду, и посчитайте заново.
level-swan-title = Лебедь
level-swan-idea = Узел в узле в узле: каждый виден, лишь когда связан предыдущий.

level-fan-title = Веер
level-fan-idea = Первый ход и один узел вместе открывают второй.
level-lotus-title = Лотос
level-lotus-lesson = Выигрывает любой первый ход. После какого меньше красить?
level-lotus-idea = Каждая малая связка убирает вершины из большой.
level-maelstrom-title = Водоворот
level-maelstrom-lesson = Двум деревьям на 23 вершинах нужно 44 ребра, и здесь их ровно 44.
level-maelstrom-idea = В водовороте прячутся два колеса. Свяжите их, прежде чем красить остальное.

## 7

chapter-openings-title = Первый ход
chapter-openings-motto = Не хватает одного ребра
level-dog-title = Терьер
level-dog-lesson = Три первых хода выигрывают, а 28 проигрывают. Что надёжно и без вас?
level-dog-idea = Первый ход — это лишнее ребро. Потратьте его там, где связкам не хватает одного.
level-rocket-title = Ракета
level-rocket-lesson = Машина Шеннона взяла бы самый сильный ток. А вы?
level-rocket-on-paper = Выигрывает только один ход. Какой?
level-rocket-idea = Самая оживлённая часть и так надёжна, поэтому выигрывает неприметное ребро.
level-dove-title = Голубь
level-dove-lesson = Начинает Зелёный. Какое новое ребро спасёт Красного? Из A в B вести нельзя.
level-dove-idea = Новое ребро заменяет первый ход, и место ему в том же разрыве.
level-lightning-title = Молния
level-lightning-lesson = Самый сильный ток — снова приманка. Чего не видит машина?
level-lightning-on-paper = Большинство первых ходов проигрывает. Какие части и так надёжны?
level-lightning-idea = Ток показывает, насколько ребро нагружено, а не есть ли ему замена.
level-bridg-it-4-title = Бридж-ит
level-bridg-it-4-lesson = Бридж-ит Дэвида Гейла. Выигрывает любой первый ход, но почему?
level-bridg-it-4-idea = Всей доске не хватает одного ребра до двух деревьев, и любой первый ход его даёт.
level-camel-title = Верблюд
level-camel-lesson = Большинство первых ходов проигрывает.
level-camel-idea = Сначала вяжите, потом выбирайте. Останется маленькая доска из треугольников, а такие вам знакомы.

level-bulb-title = Лампочка
level-bulb-lesson = Станете повторять за машиной?
level-bulb-on-paper = Большинство первых ходов проигрывает.
level-bulb-idea = Машина не знает, что пара может подождать.
level-theseus-title = Тесей
level-theseus-lesson = Шеннон построил и мышь, которая учила лабиринты. Выведет ли её ток?
level-theseus-on-paper = Большинство первых ходов проигрывает.
level-theseus-idea = Самый сильный ток идёт через узел, а там ход пропадает зря.
level-gear-title = Шестерёнка
level-gear-lesson = Выигрывает только один ход. Там ли самый сильный ток?
level-gear-on-paper = Выигрывает только один ход. Какой?
level-gear-idea = Машина подводит и Зелёного: она не знает, что последовательные рёбра могут подождать.
level-magnet-title = Магнит
level-magnet-idea = Каждый полюс — узел, так что ваш ход нужен только дуге.
level-bridg-it-5-title = Большой бридж-ит
level-bridg-it-5-lesson = Выигрывает любой первый ход.
level-bridg-it-5-idea = Два дерева решают бридж-ит любого размера.

## 8

chapter-green-knots-title = Узлы Зелёного
chapter-green-knots-motto = Два дерева из граней
level-flask-title = Колба
level-flask-lesson = Последовательные рёбра кончаются. Может ли узел состоять из граней?
level-flask-idea = Четыре грани с шестью рёбрами между ними — узел Зелёного, и берег тоже считается гранью.
level-bridg-it-3-title = Малый бридж-ит
level-bridg-it-3-lesson = Бридж-ит с другой стороны. Что останется после вашего разреза и первых связок?
level-bridg-it-3-idea = Стена бридж-ита — снова бридж-ит, поэтому доказательство у Зелёного то же, что у Красного.
level-hedgehog-title = Ёж
level-hedgehog-lesson = Что там, под иголками?
level-hedgehog-idea = Узлы из граней прячутся друг за другом, как и узлы Красного.
level-apple-title = Яблоко
level-apple-lesson = Кто выигрывает при лучшей игре? Построит ли Зелёный стену?
level-apple-idea = Доказательство есть лишь у одной стороны. Если стена не сходится, ищите связки Красного.
level-penguin-title = Пингвин
level-penguin-idea = Берег касается многих граней, поэтому ищите узел, который на него опирается.
level-balloon-title = Воздушный шар
level-balloon-lesson = Большинство первых ходов проигрывает. Какие грани надёжны и без вас?
level-balloon-idea = Разрез внутри узла из граней пропадает зря.

level-leaf-title = Лист
level-leaf-idea = Стену можно начать с середины, лишь бы она дошла до обоих берегов.
level-star-title = Звезда
level-star-idea = Два ребра у острия последовательны, если это не A и не B.
level-shield-title = Щит
level-shield-lesson = Узких мест нет. С чего начнёте?
level-shield-idea = Режьте так, чтобы появилось больше последовательных рёбер: меньше придётся красить.
level-bat-title = Летучая мышь
level-bat-idea = Разрез возле A лишь вынуждает ответ Красного. Судьба стены решается в середине.
level-turtle-title = Черепаха
level-turtle-idea = Каждое красное ребро рвёт одно дерево граней. Режьте ребро другого поперёк разрыва.
level-fox-title = Лиса
level-fox-lesson = Теперь машина советует Зелёному. Поверите ей?
level-fox-on-paper = Какие грани и так надёжны?
level-fox-idea = Самый сильный ток идёт между гранями, которые и так связаны.
level-web-title = Паутина
level-web-lesson = Ребро, через которое идёт больше всего путей, — приманка паука.
level-web-idea = Сначала найдите узел из граней и режьте вне его.
level-honeycomb-title = Соты
level-honeycomb-idea = Один большой узел из граней может прятать другой.
level-mosaic-title = Мозаика
level-mosaic-lesson = Большинство первых ходов проигрывает.
level-mosaic-idea = Пусть каждая связка покажет следующую, и красить останется немного.

## 9

chapter-summit-title = Вершина
chapter-summit-motto = Всё, что вы умеете
level-eagle-title = Орёл
level-eagle-lesson = Узлов пока нет. Может ли один ход дать сразу три?
level-eagle-idea = Удачный первый ход создаёт узлы там, где их не было.
level-squirrel-title = Белка
level-squirrel-idea = Три узла из граней, и каждый ждёт предыдущего.
level-castle-title = Крепость
level-castle-lesson = Какая часть устоит без вашей помощи?
level-castle-idea = Когда малых узлов не осталось, считайте, отбрасывайте лишнее и красьте остальное.
level-knight-title = Конь
level-knight-lesson = Большинство первых ходов проигрывает.
level-knight-idea = Допустите разрез, прежде чем резать. Верный превратит последние грани в узел.
level-gordian-knot-title = Гордиев узел
level-gordian-knot-lesson = Одним ударом не выйдет. Где он начинает поддаваться?
level-gordian-knot-idea = Даже огромный узел уменьшается, когда связаны малые внутри него.
level-dragon-title = Дракон
level-dragon-lesson = Свяжите всё. Что образуют вместе ваши синие рёбра? А золотые?
level-dragon-idea = Все ваши синие рёбра — одно дерево, а золотые — другое. Леман доказал: любая победа вторым ходом — это два таких дерева.

level-amphora-title = Амфора
level-amphora-idea = Последовательные рёбра соединяют грани так же верно, как разрез.
level-strawberry-title = Земляника
level-strawberry-idea = На маленькой доске узлы не обязательно малы.
level-peacock-title = Павлин
level-peacock-lesson = Половина первых ходов проигрывает.
level-peacock-idea = На стене обмены работают так же, как на доске.
level-mask-title = Маска
level-mask-idea = Резать не всегда нужно в самом узком месте.
level-pagoda-title = Пагода
level-pagoda-idea = Один малый узел из граней, а потом одна большая раскраска.
level-bull-title = Бык
level-bull-idea = Ответ на красное ребро может лежать далеко от него. Идите по разорванному дереву.
level-scarab-title = Скарабей
level-scarab-idea = Короткой стены мало. Стройте такую, которую можно чинить.
level-labyrinth-title = Лабиринт
level-labyrinth-idea = Видеть стену заранее не нужно: два дерева граней сами её найдут.

## Классика

level-three-wells-title = Три колодца
level-three-wells-lesson = Три дома, три колодца и ещё одна тропинка. На пересечениях линий вершин нет.
level-three-wells-idea = Один из узлов на шести вершинах нельзя нарисовать без пересечений.
level-cube-title = Куб
level-cube-lesson = У рисунка с пересечениями нет стены. Что по-прежнему работает?
level-cube-idea = Два ребра, оставшиеся в углу (кроме A и B), всё равно последовательны.
level-herschel-title = Граф Хершеля
level-herschel-lesson = В графе Хершеля нет треугольников. Кому это на руку?
level-herschel-idea = Без треугольников первое ребро Красного не даёт пары.
level-petersen-title = Граф Петерсена
level-petersen-lesson = У Красного два ребра любимого контрпримера теории графов.
level-petersen-idea = Игра зависит от того, что соединяют рёбра, а не от того, как они нарисованы.
level-durer-title = Тело Дюрера
level-durer-lesson = Это камень с гравюры «Меланхолия I». Далеко ли продвинулся Красный?
level-durer-idea = Считайте концы красного ребра одной вершиной, а потом ищите последовательные рёбра.
level-cuboctahedron-title = Кубооктаэдр
level-cuboctahedron-lesson = Три ребра уже перерезаны, и всё же выигрывает любой первый ход.
level-cuboctahedron-idea = Первый ход в треугольнике даёт пару, и красить остаётся меньше.
level-dodecahedron-title = Додекаэдр
level-dodecahedron-lesson = Гамильтон сделал из этого графа головоломку. А что сделали шесть красных рёбер?
level-dodecahedron-idea = Грани вокруг одной грани могут образовать колесо.
