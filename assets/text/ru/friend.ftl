## Партия с другом

friend-unnamed = Друг
friend-to-move = Ходит { $name } ({ $side }).
friend-picks = { $name } выбирает сторону. Следующим ходит { $side }.
friend-resigned = { $name } сдаётся.
friend-won = { $name } побеждает.
friend-drawn = Партия окончилась вничью.

friend-side-first = первый ход сделан, теперь нужно выбрать сторону
friend-no-side-to-take = сейчас сторону выбирать не нужно
friend-not-over = партия ещё не окончена
friend-not-your-turn = сейчас очередь вашего друга
friend-stranger = в этой партии играют «{ $host }» и «{ $guest }»
friend-name-taken = это приглашение от игрока «{ $name }», поэтому выберите другое имя
friend-guest-to-move = сейчас ход приглашённого игрока, и ему нужно имя, отличное от «{ $name }»
friend-not-a-game = это не партия с другом
friend-other-game = это другая партия
friend-nothing-new = в этой ссылке нет ничего нового
friend-changes-terms = в этой ссылке изменены доска, стороны или имена
friend-changes-history = эта ссылка расходится с партией на ходе { $number }
friend-acts-for-you = в этой ссылке на ходе { $number } решение принято за вас
