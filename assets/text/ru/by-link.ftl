## Playing a friend by link

friends = Друзья
friends-empty = Играйте с другом, обмениваясь ссылками. Не нужно ни регистрироваться, ни быть в сети одновременно.
friend-new = Новая партия
by-link = По ссылке
invite-title = Игра с другом по ссылке
invite-help = Первым ходит { $side }. После каждого своего хода вы отправляете ссылку.
invite-start = Начать партию
fair-way = По-честному
fair-way-help = На этой доске выигрывает начинающий. Поэтому вы делаете первый ход, а друг затем выбирает сторону.

friend-invites = { $name } приглашает вас сыграть
friend-join = Принять приглашение
friend-i-am = Я — { $name }
friend-link-is-old = В этой ссылке нет ничего нового. Вот текущая позиция.
friend-conflict = Ваша партия шла иначе: { $cause }.
friend-keep-mine = Оставить мою
friend-take-theirs = Принять эту

friend-title = { $name } · { $title }
friend-your-turn = Ваш ход
friend-their-turn = Ходит { $name }
friend-unsent = Отправьте ссылку
friend-you-won = Вы победили
friend-you-lost = Вы проиграли
friend-play-as = Я — { $side }
friend-send-short = Отправить
share-friend-help = Отправьте это другу, а потом откройте его ответ.
friend-no-help = Подсказки появятся, когда партия закончится.
resign = Сдаться
resign-question = Сдать эту партию?
resign-warning = Победит ваш друг. Он узнает об этом из следующей ссылки.
resign-for-good = Да, сдаюсь
friend-rematch = Реванш
