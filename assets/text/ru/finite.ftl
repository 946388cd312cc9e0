too-many-moves = число ходов для перебора превышает предел { $limit }
review-cancelled = разбор партии отменён

strategy-take-one = По одной
strategy-take-one-summary = Всегда берёт одну спичку.
strategy-copy = Повтор
strategy-copy-summary = Сначала берёт 2, затем столько же, сколько соперник, пока спичек больше 5, а потом по 1.
strategy-complement = Дополнение
strategy-complement-summary = Дополняет ход соперника до 4. Первым ходом оставляет 4k + 1 спичку, а если не может, берёт 1.
strategy-perfect = Идеальная
strategy-perfect-summary = Всегда играет правильно.
strategy-own = Своя
strategy-own-summary = Вы выбираете по одному ходу в каждой ситуации.
strategy-needs-nim = стратегия `{ $strategy }` годится только для игры НИМ

verdict-winning = Выигрышная: приводит к победе при любой игре соперника.
verdict-non-losing = Беспроигрышная: всегда приводит к победе или ничьей.
verdict-losing = Не гарантирует даже ничьей: вот опровержение.

level-twenty-matches-title = Двадцать спичек
level-twenty-matches-lesson = Рассуждайте с конца. Сколько спичек вам не хотелось бы увидеть перед своим ходом?
level-first-or-second-title = Первым или вторым?
level-first-or-second-lesson = Спичек двадцать пять, и вы выбираете, кто начнёт. Исход решится ещё до первого хода.
level-never-two-title = Только не две
level-never-two-lesson = Берите 1, 3 или 4. Прежняя закономерность пропала: рассуждайте с конца и найдите новую.
level-last-match-wins-title = Последняя выигрывает
level-last-match-wins-lesson = Теперь последняя спичка нужна вам. Сколько спичек теперь выгодно оставлять сопернику?
level-two-heaps-title = Две кучки
level-two-heaps-lesson = Берите сколько угодно, но за ход только из одной кучки. Ищите позицию, где на любой ход готов ответ.
level-three-four-five-title = Три, четыре, пять
level-three-four-five-lesson = Классика: из двенадцати ходов выигрывает один. Вспомните урок двух кучек и будьте внимательны в самом конце.
level-hold-the-draw-title = Удержать ничью
level-hold-the-draw-lesson = По очереди двигайте фишку по дугам. Ваша цель — не проиграть, поэтому смотрите, куда сможет пойти соперник.
