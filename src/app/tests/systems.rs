//! Whole games through the chain of systems, and the faults of a computer that thinks on its own thread.

use bevy::prelude::*;
use egui::Key;

use super::harness::{BRIDGE, Harness, after_edges, against_lehman, attempt, edge};
use crate::app::board::ShownPosition;
use crate::app::board::{BoardSet, PieceRoot};
use crate::app::desktop::speaker::{self, Sounding};
use crate::app::games::switching::{Colour, Edge, Ending, Vertex};
use crate::app::navigation::Screen;
use crate::app::platform::join_jobs;
use crate::app::play::{Intent, Pace, Playing, Start};
use crate::app::theme::Palette;
use shannon_core::campaign::campaign;
use shannon_core::games::switching::{self, Finish};
use shannon_core::games::{Opponent, Outcome, Rules, Side};
use shannon_core::generator::bridg_it;
use shannon_core::graph::groups;
use shannon_core::level::Seat;
use shannon_core::rng::Rng;
use shannon_core::session::Session;
use shannon_core::versus::Origin;

fn assert_components_agree_with_the_rules(game: &mut Harness) {
    use switching::Colour::{Green, Red};
    let session = game.session().clone();
    // After a loss the board goes back to the mistake.
    if game.resource::<ShownPosition>().moves != session.moves() {
        return assert!(session.is_lost());
    }
    let position = session.saved().state().switching().unwrap().clone();
    let board = position.board();
    assert_eq!(
        game.count::<(With<Edge>, With<Colour>)>(),
        board.edge_count()
    );
    let world = game.app.world_mut();
    for (edge, colour) in world.query::<(&Edge, &Colour)>().iter(world) {
        assert_eq!(colour.0, position.colour(edge.id));
    }
    let groups_of = |is_kept: &dyn Fn(switching::EdgeId) -> bool| {
        let edges = board.edge_ids().filter(|&it| is_kept(it));
        groups(board.vertex_count(), edges.map(|it| board.ends(it)))
    };
    let [a, b] = board.terminals();
    let red = groups_of(&|it| position.colour(it) == Red);
    for (vertex, colour) in world.query::<(&Vertex, &Colour)>().iter(world) {
        let is_live = red.equiv(a, vertex.0) || red.equiv(b, vertex.0);
        assert_eq!(colour.0 == Red, is_live);
    }
    let result = session.state().result(session.record().to_last_edge);
    assert_eq!(result, session.outcome());
    let joins = |is_kept: &dyn Fn(switching::EdgeId) -> bool| groups_of(is_kept).equiv(a, b);
    match &world.resource::<Ending>().0 {
        Some(Finish::Line(line)) => {
            assert!(joins(&|it| line.contains(&it) && position.colour(it) == Red));
        }
        Some(Finish::Cut(cut)) => {
            assert!(!joins(
                &|it| !cut.contains(&it) || position.colour(it) != Green
            ));
            for &spare in cut {
                assert!(joins(&|it| it == spare || !cut.contains(&it)));
            }
        }
        None => assert_eq!(result, None),
    }
}

#[test]
fn after_any_run_of_moves_undos_and_restarts_the_components_agree_with_the_rules() {
    let (mut rng, mut endings) = (Rng::new(5), Vec::new());
    let computer = Seat::Computer(Opponent::Random);
    for (seats, to_last_edge) in [
        ([Seat::Human; 2], true),
        ([Seat::Human, computer], false),
        ([computer, Seat::Human], false),
    ] {
        let mut game = Harness::playing(Session::new(bridg_it(3).unwrap(), seats, 0));
        game.set(|settings| settings.to_last_edge = to_last_edge);
        for _ in 0..300 {
            game.ask(match rng.below(30) {
                0 => Intent::Restart,
                1 | 2 => Intent::Undo,
                3 => Intent::Redo,
                _ => Intent::Move(edge(1 + rng.below(14) as u32)),
            });
            assert_components_agree_with_the_rules(&mut game);
            game.await_reply();
            endings.extend(game.session().outcome());
        }
    }
    for side in Side::BOTH {
        assert!(endings.contains(&Outcome::Win(side)));
    }
}

#[test]
fn no_game_ends_while_its_pieces_go_unjudged() {
    for number in ["truss", "B6", "B7"] {
        let mut game = Harness::playing(attempt(number));
        game.app
            .configure_sets(Update, BoardSet::Judge.run_if(|| false));
        while game.session().seat_to_move().is_some() {
            game.play_a_move();
        }
        assert!(game.session().state().outcome().is_some());
        assert!(game.session().outcome().is_none() && !game.shows("Again"));
        let id = &campaign().find(number).unwrap().id;
        assert_eq!(game.store().progress().stars(id), 0, "{number}");
    }
}

#[test]
fn red_pieces_win_the_game_whatever_the_moves_were() {
    let mut game = Harness::playing(attempt("truss"));
    game.play_a_move();
    let world = game.app.world_mut();
    for mut colour in world
        .query_filtered::<&mut Colour, With<Edge>>()
        .iter_mut(world)
    {
        colour.0 = switching::Colour::Red;
    }
    game.frames(2);
    assert_eq!(game.session().state().outcome(), None);
    assert!(game.shows("You win") && game.shows("Again"));
    let id = &game.session().entry().unwrap().id;
    assert_eq!(game.store().progress().stars(id), 2);
}

const AN_HOUR: f32 = 3600.0;

/// From here on the opponent takes an hour over each move.
fn slow_down(game: &mut Harness) {
    game.app.insert_resource(Pace(AN_HOUR));
}

/// Lets every thought run to its end and its time come, so that any stray reply has arrived.
/// Returns how many jobs there have been since the last call.
fn finish_thinking(game: &mut Harness) -> usize {
    let jobs = join_jobs();
    game.wait(2.0 * AN_HOUR);
    jobs
}

#[test]
fn a_move_is_drawn_in_the_frame_of_its_click_while_the_opponent_thinks() {
    let mut game = Harness::playing(against_lehman(BRIDGE, Side::Red));
    game.set(|settings| settings.reduced_motion = Some(true));
    slow_down(&mut game);
    let curve = game.curve(3);
    let is_red = |game: &Harness| {
        let red_stroke = |shape: &egui::Shape| matches!(shape, egui::Shape::LineSegment { points, stroke } if stroke.color == Palette::LIGHT.red && *points == curve.0[..]);
        game.shapes.iter().any(red_stroke)
    };
    game.hover(curve.middle());
    game.button(curve.middle(), true);
    assert!(!is_red(&game));
    game.button(curve.middle(), false);
    assert!(is_red(&game) && game.shows("is thinking"));
    game.keys(&[Key::Escape]);
    assert!(game.shows("How to play"), "the window stays live");
    game.wait(2.0 * AN_HOUR);
    game.await_reply();
    assert!(matches!(game.session().moves(), [first, _] if *first == edge(3)));
}

#[test]
fn undo_while_the_opponent_thinks_brings_exactly_one_reply_to_the_new_move() {
    let mut game = Harness::playing(against_lehman(BRIDGE, Side::Red));
    slow_down(&mut game);
    game.click_edge(3);
    game.click_edge(5);
    game.keys(&[Key::U]);
    game.click_edge(1);
    assert!(
        finish_thinking(&mut game) >= 2,
        "each move was thought about"
    );
    finish_thinking(&mut game);
    assert!(matches!(game.session().moves(), [first, _] if *first == edge(1)));
}

#[test]
fn an_old_reply_never_lands_in_a_new_game() {
    let mut game = Harness::playing(against_lehman(BRIDGE, Side::Red));
    slow_down(&mut game);
    let loaded = after_edges(against_lehman(BRIDGE, Side::Red), &[3, 2]);
    let begin = |session| Intent::Begin(Box::new(Start::new(session, Origin::Elsewhere)));
    for (change, moves) in [
        (Intent::Restart, 0),
        (begin(loaded), 2),
        (begin(attempt("1.1")), 0),
    ] {
        game.ask(Intent::Move(edge(5)));
        let revision = game.resource::<Playing>().revision();
        game.ask(change);
        game.ask(Intent::Reply {
            choice: edge(1),
            revision,
        });
        assert_eq!(game.session().moves().len(), moves);
    }
    assert!(
        finish_thinking(&mut game) >= 3,
        "each move was thought about"
    );
    assert_eq!(game.session().moves(), []);
}

#[test]
fn undo_returns_to_the_persons_turn_after_the_end_and_after_an_opening() {
    for human in Side::BOTH {
        let mut game = Harness::playing(against_lehman(BRIDGE, human));
        game.play_out();
        for _ in 0..4 {
            game.keys(&[Key::U]);
            let moves = game.session().moves().to_vec();
            finish_thinking(&mut game);
            assert_eq!(game.session().moves(), moves);
            assert_eq!(game.session().seat_to_move(), Some(Seat::Human));
        }
        assert_eq!(
            game.session().moves().len(),
            usize::from(human == Side::Green)
        );
    }
}

#[test]
fn without_a_sound_device_nothing_piles_up() {
    let mut game = Harness::playing(against_lehman(BRIDGE, Side::Red));
    game.app.add_plugins(speaker::plugin);
    for _ in 0..10 {
        game.play_out();
        game.ask(Intent::Restart);
    }
    assert_eq!(
        game.count::<With<Sounding>>(),
        3,
        "one each of joining, cutting and winning"
    );
    game.keys(&[Key::M]);
    assert_eq!(game.count::<With<Sounding>>(), 0);
}

#[test]
fn leaving_the_board_leaves_no_pieces_behind() {
    let mut game = Harness::playing(against_lehman(BRIDGE, Side::Red));
    game.go(Screen::Title);
    assert_eq!(game.count::<Or<(With<PieceRoot>, With<Colour>)>>(), 0);
}
