//! The game runs without its drawing, and its drawing changes nothing.

use std::sync::Arc;

use bevy::ecs::change_detection::Tick;
use bevy::prelude::*;
use egui::{Event, Key, pos2};

use super::harness::{Harness, attempt, bare_app, button, draw, input, play};
use crate::app::board::{BoardViewport, Choice, Picked, PieceMarks, PieceRoot, ShownPosition};
use crate::app::data::Data;
use crate::app::games::switching::{Route, ShownProof, View};
use crate::app::navigation::Screen;
use crate::app::play::Playing;
use shannon_core::games::{Move, Outcome};
use shannon_core::storage::Folder;

fn best_piece(world: &mut World) -> Entity {
    let state = world.resource::<Playing>().session().state();
    let best: Move = state.solver().unwrap().best_move(state).unwrap();
    let mut pieces = world.query::<(Entity, &Choice)>();
    pieces
        .iter(world)
        .find(|(_, choice)| choice.0 == best)
        .unwrap()
        .0
}

/// Returns the stars that the level then has.
fn win(number: &str, mut make_move: impl FnMut(&mut World, Entity)) -> usize {
    let home = tempfile::tempdir().unwrap();
    let mut app = bare_app(Arc::new(Folder(home.path().into())));
    crate::app::open(&mut app, play(attempt(number)));
    app.insert_resource(BoardViewport {
        rect: egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(800.0, 600.0)),
        reach: egui::Rect::EVERYTHING,
        is_covered: false,
        ..default()
    });
    let deadline = std::time::Instant::now() + std::time::Duration::from_secs(40);
    loop {
        assert!(std::time::Instant::now() < deadline, "{number} never ended");
        app.update();
        let world = app.world_mut();
        input(world).events.clear();
        let playing = world.resource::<Playing>();
        if let Some(result) = playing.session().outcome() {
            assert!(result == Outcome::Draw || playing.session().stars().is_some());
            let id = &playing.session().entry().unwrap().id;
            return world.resource::<Data>().progress().stars(id);
        }
        if playing.awaits_human() {
            let piece = best_piece(world);
            make_move(world, piece);
        }
    }
}

#[test]
fn each_game_is_won_through_picks_with_no_drawing_system() {
    for number in ["truss", "leaf", "B1", "B6", "B7"] {
        let pick = |world: &mut World, piece| _ = world.write_message(Picked(piece));
        assert!(win(number, pick) >= 2, "{number}");
    }
}

#[test]
fn clicks_become_picks_with_no_drawing_system() {
    let click = |world: &mut World, piece| {
        let lens = world.resource::<View>().lens(world.resource());
        let pos = lens.curve(&world.get::<Route>(piece).unwrap().0).middle();
        input(world).events = vec![button(pos, true), button(pos, false)];
    };
    assert_eq!(win("truss", click), 2);
}

/// When each component of the piece root and its pieces last changed, and the resources behind them.
fn last_changes(world: &mut World) -> Vec<(Option<Entity>, Tick)> {
    let (root, children) = world
        .query_filtered::<(Entity, &Children), With<PieceRoot>>()
        .single(world)
        .unwrap();
    let mut changes = Vec::new();
    for entity in children.iter().chain([root]) {
        let piece = world.entity(entity);
        for &component in piece.archetype().components() {
            changes.push((
                Some(entity),
                piece.get_change_ticks_by_id(component).unwrap().changed,
            ));
        }
    }
    let resources = [
        world.get_resource_change_ticks::<Playing>(),
        world.get_resource_change_ticks::<ShownPosition>(),
        world.get_resource_change_ticks::<View>(),
        world.get_resource_change_ticks::<PieceMarks>(),
        world.get_resource_change_ticks::<ShownProof>(),
    ];
    changes.extend(resources.map(|ticks| (None, ticks.unwrap().changed)));
    changes
}

#[track_caller]
fn assert_drawing_only_reads(game: &mut Harness) {
    let (at, session) = (game.viewport().rect.center(), game.session().saved());
    let world = game.app.world_mut();
    let before = last_changes(world);
    for pressed in [true, false] {
        let screen = game.context.viewport_rect();
        let mut input = input(world);
        input.screen_rect = Some(screen);
        input.events = vec![Event::PointerMoved(at), button(at, pressed)];
        draw(world);
    }
    assert!(before.len() > 20);
    assert_eq!(last_changes(world), before);
    // Nor has it asked for a move that a later frame would make.
    game.frames(3);
    assert_eq!(game.session().saved(), session);
}

#[test]
fn drawing_leaves_the_session_and_the_pieces_unchanged() {
    for number in ["1.2", "acorn", "bulb", "B6", "B7"] {
        let mut game = Harness::playing(attempt(number));
        game.play_a_move();
        game.take_hints(4);
        game.until(|it| !it.is_awake);
        assert_drawing_only_reads(&mut game);
        game.play_out();
        assert_drawing_only_reads(&mut game);
        game.keys(&[Key::W]);
        assert_drawing_only_reads(&mut game);
        assert_eq!(game.screen(), Screen::Replay);
    }
}
