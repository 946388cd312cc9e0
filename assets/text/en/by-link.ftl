## Playing a friend by link

friends = Friends
friends-empty = Play a friend by sending links to and fro. Nobody needs an account, or to be there at the same time.
friend-new = New game
by-link = By link
invite-title = Play a friend by link
invite-help = { $side } moves first. After each of your moves you send a link.
invite-start = Begin
fair-way = The fair way
fair-way-help = Whoever starts can win on this board. So you make the first move, and your friend then picks a side.

friend-invites = { $name } invites you to a game
friend-join = Join the game
friend-i-am = I am { $name }
friend-link-is-old = That link has nothing new. Here is the game as it stands.
friend-conflict = This is not how your game went on: { $cause }.
friend-keep-mine = Keep mine
friend-take-theirs = Accept it

friend-title = { $name } · { $title }
friend-your-turn = Your turn
friend-their-turn = { $name }’s turn
friend-unsent = Send your link
friend-you-won = You won
friend-you-lost = You lost
friend-play-as = Play { $side }
friend-send-short = Send
share-friend-help = Send this to your friend, and open the one that comes back.
friend-no-help = Help waits until the game has ended.
resign = Resign
resign-question = Resign this game?
resign-warning = Your friend wins. They learn of it from the link that you send next.
resign-for-good = Yes, resign
friend-rematch = Rematch
