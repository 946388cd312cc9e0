## A game with a friend

friend-unnamed = Your friend
friend-to-move = { $name } is to move, as { $side }.
friend-picks = { $name } picks a side. { $side } is to move.
friend-resigned = { $name } has resigned.
friend-won = { $name } has won.
friend-drawn = The game is drawn.

friend-side-first = the first move is made, and now a side must be picked
friend-no-side-to-take = there is no side to pick now
friend-not-over = the game is not over yet
friend-not-your-turn = it is your friend’s turn
friend-stranger = this game is between “{ $host }” and “{ $guest }”
friend-name-taken = “{ $name }” has sent this invitation, so choose another name
friend-guest-to-move = it is the turn of the invited player, who needs a name other than “{ $name }”
friend-not-a-game = this is not a game with a friend
friend-other-game = this is another game
friend-nothing-new = there is nothing new in this link
friend-changes-terms = this link changes the game’s board, sides or names
friend-changes-history = this link changes the game’s history at move { $number }
friend-acts-for-you = this link acts in your name at move { $number }
