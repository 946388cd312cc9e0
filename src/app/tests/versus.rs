//! Matches against the ladder of opponents.

use egui::Key;

use super::harness::Harness;
use crate::app::board::ShownPosition;
use crate::app::navigation::{Dialog, Screen, Show};
use crate::app::play::{Intent, MatchBoards};
use crate::app::theme::Themed;
use shannon_core::games::switching::solver::{finishing_moves, winner};
use shannon_core::games::switching::{EdgeId, Position};
use shannon_core::games::{Kind, Move, Opponent, Rules};
use shannon_core::level::Seat;
use shannon_core::store::Shelf;
use shannon_core::text::msg;

/// The board on which a side is to be chosen.
pub(super) fn offered(game: &mut Harness) -> Position {
    game.reach(&msg!("side-red"));
    let shown = game.resource::<ShownPosition>();
    shown.state.switching().unwrap().clone()
}

pub(super) fn open(game: &mut Harness) -> Position {
    game.press(msg!("versus"));
    offered(game)
}

pub(super) fn choose(game: &mut Harness, chooses_well: bool) {
    let right = winner(&offered(game));
    let side = if chooses_well { right } else { right.other() };
    game.tap_on(Kind::Switching.side_label(side));
    game.await_reply();
}

fn against(opponent: Opponent) -> Harness {
    let mut game = Harness::new();
    game.set(|settings| settings.unlock_everything = true);
    game.press(msg!("versus"));
    game.press(msg!("opponents"));
    game.press(opponent.label());
    game
}

fn win_by_touch(game: &mut Harness) {
    choose(game, true);
    while game.session().outcome().is_none() {
        let state = game.session().state();
        let best = state.solver().unwrap().best_move(state).unwrap();
        game.tap_edge(best.edge().unwrap().number());
        game.await_reply();
    }
}

/// Plays well until there is a move that throws the win away and leaves a game to play, and makes it.
fn throw_the_win(game: &mut Harness) {
    loop {
        let position = game.position();
        let is_slip = |&edge: &EdgeId| {
            let after = position.after(edge).unwrap();
            winner(&after) == after.to_move() && finishing_moves(&after, after.to_move()).is_empty()
        };
        match position.moves().into_iter().find(is_slip) {
            Some(edge) => return game.ask(Intent::Move(Move::Edge(edge))),
            None => game.play_a_move(),
        }
    }
}

pub(super) fn tour(game: &mut Harness, visit: &mut dyn FnMut(&mut Harness, &str)) {
    game.store()
        .change_progress(|it| it.matches.keep_first_seed(1));
    game.go(Screen::Versus);
    offered(game);
    visit(game, "the choice of a side");
    game.press(msg!("opponents"));
    game.press(Opponent::Perfect.label());
    choose(game, true);
    visit(game, "a game of a match");
    throw_the_win(game);
    game.await_reply();
    visit(game, "a remark");
    game.keys(&[Key::U]);
    visit(game, "the price of an undo");
    game.trigger(Show(Dialog::Question));
    visit(game, "giving up a game of a match");
    game.go(Screen::Versus);
    visit(game, "a game that is under way");
    game.press(msg!("continue"));
    game.play_out();
    game.wait(2.0);
    visit(game, "a lost game of a match");
    for _ in 0..2 {
        game.press(msg!("next"));
        offered(game);
        visit(game, "a weakness");
        choose(game, true);
        game.play_out();
        visit(game, "a won game of a match");
    }
    game.press(msg!("next"));
    game.press(msg!("opponents"));
    visit(game, "the opponents");
}

#[test]
fn one_press_starts_a_match_and_two_wins_by_touch_bring_the_next_opponent() {
    let mut game = Harness::new();
    game.resize(390.0, 780.0);
    let first = open(&mut game);
    let starter = game
        .context
        .say(&Kind::Switching.side_label(first.to_move()));
    assert!(game.shows(&format!("{starter} starts. Which side do you take?")));
    assert!(game.shows("You · Dice") && game.shows("Game 1 of 3"));
    win_by_touch(&mut game);
    assert_eq!(game.session().level().start.switching(), Some(&first));
    assert!(game.shows("You 1 : 0 Dice") && game.shows("You chose well"));
    game.tap_on(msg!("next"));
    assert_ne!(offered(&mut game).board(), first.board());
    assert!(game.shows("Game 2 of 3"));
    win_by_touch(&mut game);
    assert!(game.shows("You win the match") && game.shows("Next to beat: Pathfinder"));

    let mut game = game.restarted();
    let later = open(&mut game);
    assert!(game.shows("You · Pathfinder"));
    assert!(later.board().vertex_count() > first.board().vertex_count());
    game.press(msg!("opponents"));
    assert!(game.shows("Matches 1 : 0") && game.shows("never notices a threat"));
    assert_eq!(game.find("The Machine"), None);
    game.press(Opponent::Random.label());
    choose(&mut game, true);
    let seats = game.session().record().seats;
    assert!(seats.contains(&Seat::Computer(Opponent::Random)));
}

#[test]
fn the_next_board_is_there_as_soon_as_the_screen_is() {
    let mut game = Harness::new();
    open(&mut game);
    choose(&mut game, true);
    game.play_out();
    game.until(|it| it.app.world_mut().resource_mut::<MatchBoards>().are_ready());
    game.wait(2.0);
    crate::app::platform::ANSWERS_WAIT.set(true);
    game.go(Screen::Versus);
    assert!(game.shows("Which side do you take?"));
}

#[test]
fn the_wrong_side_is_named_only_after_the_game_and_a_loss_tells_the_weakness() {
    let mut game = against(Opponent::Perfect);
    for headline in ["You lose", "Lehman wins the match"] {
        let right = Kind::Switching.side_label(winner(&offered(&mut game)));
        let verdict = format!("{right} was the side to take");
        assert_eq!(
            game.shows("cannot save a lost board"),
            headline != "You lose"
        );
        choose(&mut game, false);
        while game.session().outcome().is_none() {
            assert!(!game.shows(&verdict) && !game.shows("Lehman: "));
            game.play_a_move();
        }
        assert!(game.shows(&verdict) && game.shows(headline));
        game.press(msg!("next"));
    }
    assert!(game.shows("You · Dice"));
}

#[test]
fn lehman_speaks_once_he_has_answered_a_mistake_and_an_undo_then_asks_first() {
    let mut game = against(Opponent::Perfect);
    choose(&mut game, true);
    throw_the_win(&mut game);
    let is_answered = game.session().seat_to_move() == Some(Seat::Human);
    assert!(is_answered || !game.shows("Lehman: "));
    game.await_reply();
    game.wait_for("Lehman: “You had it until that move");
    let moves = game.session().moves().len();
    game.press(msg!("undo"));
    assert!(game.shows("Lehman wins this game"));
    game.press(msg!("help-decline"));
    game.keys(&[Key::R, Key::U]);
    assert!(game.session().moves().len() == moves && game.shows("You · Lehman"));
    game.press(msg!("match-undo"));
    assert_eq!(game.session().moves().len(), moves - 2);
    game.play_out();
    assert!(game.shows("You 0 : 1 Lehman") && game.shows("for practice"));
}

#[test]
fn a_hint_asks_first_and_the_coach_keeps_out() {
    let mut game = against(Opponent::Perfect);
    game.set(|settings| settings.coach = true);
    choose(&mut game, true);
    game.play_a_move();
    game.press(msg!("hint"));
    assert!(game.shows("Lehman wins this game") && game.shows("You · Lehman"));
    game.press(msg!("help-accept"));
    assert!(game.shows("You 0 : 1 Lehman"));
}

#[test]
fn a_side_once_chosen_stays_and_its_game_counts_from_my_games() {
    let mut game = Harness::new();
    open(&mut game);
    choose(&mut game, true);
    game.start("1.1");
    game.ask(Intent::Move(Move::Edge(game.position().moves()[0])));
    let mut game = game.restarted();
    game.press(msg!("versus"));
    game.reach(&msg!("continue"));
    assert_eq!(game.find("Red"), None);
    game.go(Screen::MyGames);
    game.press(msg!("verbatim", text = "Dice, game 1"));
    game.play_out();
    assert!(game.shows("You 1 : 0 Dice"));
}

#[test]
fn giving_up_and_deleting_say_what_they_cost() {
    let mut game = Harness::new();
    game.resize(390.0, 780.0);
    open(&mut game);
    choose(&mut game, true);
    game.choose(msg!("give-up"));
    assert!(game.shows("Dice wins this game"));
    game.press(msg!("match-give-up"));
    assert!(game.shows("You 0 : 1 Dice"));
    choose(&mut game, true);
    game.go(Screen::MyGames);
    game.press(msg!("delete"));
    assert!(game.shows("open game of a match"));
    game.press(msg!("delete-for-good"));
    assert_eq!(game.stored(Shelf::Games).len(), 1);
    let matches = &game.store().progress().matches;
    assert_eq!(matches.record(Opponent::Random), [0, 1]);
}
