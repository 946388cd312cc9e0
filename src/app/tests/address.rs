//! Links, reloads and Back, as a page would bring them.

use bevy::prelude::*;
use egui::Key;

use super::harness::{BRIDGE, Harness, attempt, edge, two_people};
use crate::app::address::{self, Address, GoBack, OpenAddress};
use crate::app::navigation::{Dialog, Screen, Show};
use crate::app::play::{Intent, Playing, Start};
use shannon_core::games::Rules;
use shannon_core::generator::bridg_it;
use shannon_core::level::{SavedGame, Seat};
use shannon_core::session::PuzzleId;
use shannon_core::share::LONGEST_FRAGMENT;
use shannon_core::store::Shelf;
use shannon_core::text::msg;
use shannon_core::versus::{Origin, Versus};

#[derive(Resource, Default)]
struct AddressBar(Vec<Address>);

fn in_a_page(mut game: Harness, fragment: &str, bookmark: Option<String>) -> Harness {
    let note = |mut told: MessageReader<Address>, mut bar: ResMut<AddressBar>| {
        bar.0.extend(told.read().cloned());
    };
    game.app
        .add_plugins(address::plugin)
        .init_resource::<AddressBar>()
        .add_systems(Last, note.after(address::AddressSet));
    let fragment = fragment.to_owned();
    game.trigger(OpenAddress { fragment, bookmark });
    game.until(|it| !addresses(it).is_empty());
    game.frames(4);
    game
}

fn visit(fragment: &str) -> Harness {
    in_a_page(Harness::new(), fragment, None)
}

fn addresses(game: &Harness) -> &[Address] {
    &game.resource::<AddressBar>().0
}

fn address(game: &Harness) -> Address {
    addresses(game).last().unwrap().clone()
}

fn reloaded(game: Harness) -> Harness {
    let address = address(&game);
    in_a_page(game.restarted(), &address.fragment, Some(address.bookmark))
}

fn back(game: &mut Harness, steps: usize) {
    game.trigger(GoBack { steps });
    game.frames(3 * steps);
}

#[test]
fn a_link_opens_its_level_and_the_address_is_never_wiped_on_the_way() {
    let code = attempt("rose-window").saved().share_code();
    for (fragment, earns_stars) in [("rose-window", true), (&*code, false)] {
        let game = visit(fragment);
        assert_eq!(game.screen(), Screen::Play);
        assert_eq!(game.session().entry().is_some(), earns_stars);
        assert_eq!(addresses(&game)[0].fragment, code);
    }
}

#[test]
fn what_a_chat_or_a_mailing_adds_to_a_link_is_ignored() {
    let code = attempt("bridge").saved().share_code();
    for named in ["bridge", "1.2", &code] {
        for added in [".", "),", "»", "?utm_source=x", "&fbclid=1."] {
            assert_eq!(address(&visit(&format!("{named}{added}"))).fragment, code);
        }
    }
    assert_eq!(visit("2025-12-25.").screen(), Screen::Play);
}

#[test]
fn a_bad_address_gets_a_sentence_and_the_title() {
    let code = SavedGame::from_ron(BRIDGE).unwrap().share_code();
    let too_large = SavedGame::from(bridg_it(51).unwrap()).share_code();
    for (fragment, words) in [
        (&code[..40], "cut short"),
        ("9.9", "names no level"),
        (&"x".repeat(LONGEST_FRAGMENT + 1), "longer than"),
        (&too_large, "at most 5"),
    ] {
        let game = visit(fragment);
        assert!(game.shows(words), "{:?}", game.texts());
        assert_eq!(
            (game.screen(), address(&game).fragment),
            (Screen::Title, String::new())
        );
        assert_eq!(address(&game).depth, 1, "Back closes the sentence");
    }
}

#[test]
fn the_largest_board_of_other_games_has_an_address_to_its_last_move() {
    let mut game = SavedGame::from(bridg_it(*Versus::BRIDG_IT_SIZES.end()).unwrap());
    game.moves = game.level.start.moves();
    assert!(game.fragment().is_some());
}

#[test]
fn a_reload_keeps_a_try_for_stars_before_and_after_its_first_move() {
    let mut game = reloaded(visit("kite"));
    game.play_a_move();
    let before = game.session().saved();
    let mut game = reloaded(game);
    assert_eq!(game.session().saved(), before);

    let fragment = address(&game).fragment;
    game = in_a_page(
        game.restarted(),
        &fragment,
        Some("from a later release".into()),
    );
    game.play_out();
    let mut game = reloaded(game);
    assert!(game.shows("You win"));
    assert_eq!(game.store().progress().stars("kite"), 3);
    assert_eq!(game.stored(Shelf::Games).len(), 1);
}

#[test]
fn a_reload_keeps_the_seats_and_a_move_that_storage_had_yet_to_take() {
    let mut game = visit("");
    game.trigger(Start::new(two_people(BRIDGE), Origin::Versus));
    game.ask(Intent::Move(edge(3)));
    let earlier = game.session().saved();
    let name = game.store().list(Shelf::Games).remove(0);
    game.ask(Intent::Move(edge(1)));
    let (address, game) = (address(&game), game.restarted());
    game.put(&format!("games/{name}.ron"), earlier.to_ron());

    let mut game = in_a_page(game, &address.fragment, Some(address.bookmark));
    assert_eq!(game.session().record().seats, [Seat::Human; 2]);
    assert_eq!(game.only_stored(Shelf::Games).moves, [edge(3), edge(1)]);
    back(&mut game, 1);
    assert_eq!(game.screen(), Screen::OtherGames);
}

#[test]
fn a_reload_keeps_a_matchs_board_and_then_its_side() {
    let mut game = visit("");
    let board = super::versus::open(&mut game);
    let mut game = reloaded(game);
    assert_eq!(super::versus::offered(&mut game), board);
    super::versus::choose(&mut game, true);
    let (origin, seats) = (
        game.resource::<Playing>().origin(),
        game.session().record().seats,
    );
    let mut game = reloaded(game);
    assert_eq!(game.resource::<Playing>().origin(), origin);
    assert_eq!(game.session().record().seats, seats);
    game.play_out();
    assert!(game.shows("You 1 : 0 Dice") && game.shows("You chose well"));
}

#[test]
fn each_back_lowers_the_depth_by_one_from_every_screen() {
    fn going_back(game: &mut Harness) {
        for depth in (0..address(game).depth).rev() {
            assert_ne!((game.screen(), depth), (Screen::Title, 1));
            back(game, 1);
            assert_eq!(address(game).depth, depth, "{:?}", game.screen());
        }
        assert_eq!(game.screen(), Screen::Title);
    }
    let mut game = visit("1.1");
    game.play_out();
    game.keys(&[Key::W]);
    game.trigger(Show(Dialog::Settings));
    assert_eq!(address(&game).depth, 4);
    going_back(&mut game);
    use Screen::*;
    for screen in [
        Campaign, MyGames, MyLevels, Friends, Sets, NewSet, Versus, OtherGames, Puzzles, Endless,
        Editor, Ending, Notebook,
    ] {
        game.go(screen);
        going_back(&mut game);
    }
    game.start("B1");
    back(&mut game, 2);
    assert_eq!(game.screen(), Title);
}

#[test]
fn a_date_opens_its_daily_unless_that_is_still_to_come() {
    let mut game = visit("2026-12-25");
    let origin = game.resource::<Playing>().origin();
    assert_eq!(
        origin,
        Origin::Puzzle(PuzzleId::Daily(
            "2026-12-25".parse().unwrap(),
            Default::default()
        ))
    );
    assert_eq!(address(&game).depth, 2);
    back(&mut game, 1);
    assert_eq!(game.screen(), Screen::Puzzles);
    assert!(visit("2026-12-26").shows("still to come"));
}

#[test]
fn back_asks_about_unsaved_work_and_tells_the_page_that_it_stayed() {
    let mut game = visit("");
    game.edit(BRIDGE);
    back(&mut game, 1);
    assert!(game.shows(&msg!("unsaved-question").to_string()));
    assert_eq!((game.screen(), address(&game).depth), (Screen::Editor, 3));
}

#[test]
fn a_link_to_a_game_keeps_its_address_until_the_player_has_chosen() {
    let mut played = SavedGame::from_ron(BRIDGE).unwrap();
    played.moves = vec![edge(3), edge(1)];
    let mut game = reloaded(visit(&played.share_code()));
    assert_eq!(address(&game).fragment, played.share_code());
    game.wait_for("Review");
    back(&mut game, 1);
    assert_eq!(address(&game).fragment, "");
}

#[test]
fn a_reloaded_review_leads_back_to_where_its_game_came_from() {
    let mut game = visit("1.1");
    game.play_out();
    game.keys(&[Key::W]);
    let mut game = reloaded(game);
    assert_eq!(game.screen(), Screen::Replay);
    back(&mut game, 1);
    assert_eq!(game.screen(), Screen::Campaign);
}

#[test]
fn forward_returns_to_the_editors_own_game() {
    let mut game = visit("");
    game.edit(BRIDGE);
    game.keys(&[Key::P]);
    let Address {
        fragment, bookmark, ..
    } = address(&game);
    back(&mut game, 1);
    let bookmark = Some(bookmark);
    game.trigger(OpenAddress { fragment, bookmark });
    assert!(game.screen() == Screen::Play && game.shows("‹ Editor"));
}

#[test]
fn a_teachers_task_comes_with_the_link_even_on_a_shipped_board() {
    let mut game = attempt("1.4").saved();
    game.level.lesson = "Find the weak edge.\nSay why.".into();
    let opened = visit(&game.fragment().unwrap());
    assert!(opened.shows("Find the weak edge. Say why."));
    reloaded(opened).wait_for("Find the weak edge. Say why.");
}
