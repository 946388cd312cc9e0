## The door to the puzzles

puzzles = Задачи
today = Сегодня
day = { $day } { month-short }
dated-puzzle = { $source } · { $goal }
daily-play = Решать задачу дня
daily-continue = Вернуться к задаче дня
day-solved = { $day }, решена
day-to-come = Этот день ещё не наступил.
week-back = Предыдущая неделя
week-on = Следующая неделя
weekday-letter = { $weekday ->
        [0] Пн
        [1] Вт
        [2] Ср
        [3] Чт
        [4] Пт
        [5] Сб
       *[6] Вс
    }
streak-none = К концу недели всё труднее
streak = { $count } { $count ->
        [one] день
        [few] дня
       *[other] дней
    } подряд
streak-and-best = { streak } · рекорд: { $best }
share-result = Послать итог
result-copied = Итог скопирован. Решения он не выдаёт.
daily-shared = «Шеннон», { $day } · { $goal } · сложность { $grade } из 5
daily-helped = ✓ Решено с подсказкой
daily-tries = ✓ { $count ->
        [1] Решено с первой попытки
       *[other] Решено с { $count }-й попытки
    }

rated = Задачи на рейтинг
rating = Ваш рейтинг: { $rating }
rating-change = Рейтинг: { $rating } ({ $change })
mistakes = Работа над ошибками
mistake = Ваша ошибка
mistakes-none = Задачи из ваших поражений
mistakes-later = Следующая вернётся { $day }
mistakes-due = Ждут исправления: { $count }
mistake-returns = { $count ->
        [1] Задача вернётся завтра
        [one] Задача вернётся через { $count } день
        [few] Задача вернётся через { $count } дня
       *[other] Задача вернётся через { $count } дней
    }
mistake-learnt = Верно трижды подряд: усвоено

## A puzzle in hand

vertex-named = Вершина { $name }
answer-red = Красный
answer-first = Кто начнёт
answer-green = Зелёный
edge-too-easy = такое ребро само соединило бы A и B
give-up = Сдаться
hint-who-wins = Если начинает { $starter }, выигрывает { $winner }.
hint-one-end = Одно из подходящих рёбер выходит из отмеченной вершины.
hint-both-ends = Соедините две отмеченные вершины.

## After the answer

ruling-solved = Решено
ruling-helped = Решено с подсказкой
ruling-shown = Ответ
ruling-red = Выигрывает Красный, кто бы ни начал
ruling-first = Выигрывает тот, кто начнёт
ruling-green = Выигрывает Зелёный, кто бы ни начал
ruling-wrong-move = Этот ход проигрывает
ruling-wrong-edge = Этого ребра мало
ruling-wrong-class = Нет, если начинает { $starter }
ruling-trees-fell = Деревья не устояли
side-starts = Начнёт { $side }
puzzle-answer = Ответ

## Endless

endless-invitation = Надолго ли хватит трёх жизней?
endless-best = Ваш рекорд: { $best }
endless-new-best = Это ваш рекорд
endless-won = Побед в этом марафоне: { $count }
endless-over = Марафон окончен. Побед: { $count }
endless-practice = Эта партия не идёт в счёт
lives-left = { $halves ->
        [0] Жизней не осталось
        [1] Осталось полжизни
        [2] Осталась одна жизнь
        [3] Осталось полторы жизни
        [4] Осталось две жизни
        [5] Осталось две с половиной жизни
       *[6] Осталось три жизни
    }
help-costs = Подсказки и отмены стоят полжизни за доску
help-is-paid = Помощь на этой доске уже оплачена
give-up-question = Сдать эту партию?
give-up-warning = Вы потеряете жизнь и получите другую доску.
give-up-board = Потерять жизнь
