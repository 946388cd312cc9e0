## A match

match-title = { $name }, партия { $number }
match-game = Партия { $number } из { $most }
match-question = Начинает { $side }. За кого сыграете?
match-rule = Красный соединяет A и B, Зелёный режет.
match-under-way = Вы — { $side }, партия уже идёт.
match-right-side = Верный выбор: на этой доске выигрывает { $side }.
match-wrong-side = На этой доске выигрывает { $side }.
match-stolen = На этой доске выигрывает { $side }, но вы переломили игру.
match-won = Вы выиграли матч
match-lost = Матч выигрывает { $name }
match-next = Следующий соперник: { $name }
match-all-beaten = Все пятеро побеждены. Леман ждёт вас на самых больших досках.
match-practice = Эта партия уже засчитана. Вы играете для тренировки.
match-help-costs = После подсказки или отмены хода партию выигрывает { $name }. Доиграть её можно.
match-undo = Отменить ход
match-give-up-warning = Эту партию матча выиграет { $name }.
match-give-up = Сдать партию
delete-match-warning = «{ $title }» — начатая партия матча. Удалить её — значит сдаться.
opponents = Соперники
opponent-record = Матчи { $won } : { $lost }
opponent-beaten = Победа за вами
opponent-locked = Ещё рано

## Other games

other-games = Другие игры
moves-first = Первым ходит { $side }
board-options = Параметры
nim-options = Кучки и правила
