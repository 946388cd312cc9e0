//! The screen on which a game is played: the lesson, the board, and a few buttons.

mod advice;

mod controls;
mod guide;
mod help;
mod lesson;
mod link_game;
mod lives;
mod menu;
mod moves;
mod onward;
mod overlays;
mod own_proof;
mod proof;
mod question;
mod result;
mod seats;
mod solution;
mod tools;

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, Ui};

use super::theory::Theory;
use super::visit::AddScreen;
use crate::app::board::{BoardSet, BoardSlot};
use crate::app::data::Data;
use crate::app::games::switching::Tallies;
use crate::app::games::view_of;
use crate::app::navigation::{Dialog, Go, Screen, Show};
use crate::app::notices::Notices;
use crate::app::platform::{Calendar, Host};
use crate::app::play::{Autosave, Playing, game_began};
use crate::app::theme::{Form, Header, Page, PanelSize, Surface, Themed, pane, shortcut, size};
use crate::app::words;
use shannon_core::games::Move;
use shannon_core::session::PuzzleId;
use shannon_core::text::{self, msg};
use shannon_core::versus::Origin;

pub(super) use lives::hearts;
pub(crate) use menu::way_back;

pub(super) fn plugin(app: &mut App) {
    app.keep_during::<Visit>(Screen::Play)
        .add_systems(
            Update,
            (
                (
                    start_afresh.run_if(game_began),
                    help::count_help,
                    help::offer_coach,
                    advice::follow_game,
                )
                    .chain()
                    .in_set(BoardSet::Think),
                (
                    advice::mark_hint,
                    guide::mark_first_move,
                    lesson::mark_fault,
                    moves::mark_move,
                    overlays::show_on_board,
                    own_proof::mark_guess,
                    proof::show,
                    solution::mark_answer,
                )
                    .in_set(BoardSet::Annotate),
            )
                .run_if(in_state(Screen::Play).and_then(resource_exists::<Playing>)),
        )
        .draw_screen(Screen::Play, draw.run_if(resource_exists::<Playing>))
        .draw_dialog(Screen::Play, Dialog::Menu, menu::draw)
        .draw_dialog(
            Screen::Play,
            Dialog::Question,
            (lives::ask_to_give_up, link_game::ask_to_resign),
        );
}

/// What the player has asked to see in this game.
#[derive(Resource, Default)]
struct Visit {
    advice: advice::Advice,
    guide: guide::Guide,
    lesson: lesson::Lesson,
    overlays: overlays::Overlays,
    moves: moves::MoveList,
    solution: solution::Solution,
    theory: Theory,
    ended_at: Option<f64>,
    proved_at: Option<f64>,
    offers_coach: bool,
}

fn start_afresh(mut visit: ResMut<Visit>) {
    *visit = Visit::default();
}

/// All that the parts of this screen read.
#[derive(bevy::ecs::system::SystemParam)]
struct Game<'w> {
    playing: Res<'w, Playing>,
    autosave: Res<'w, Autosave>,
    data: Res<'w, Data>,
    tallies: Res<'w, Tallies>,
    calendar: Res<'w, Calendar>,
    host: Res<'w, Host>,
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    game: Game,
    mut visit: ResMut<Visit>,
    mut board: BoardSlot,
    mut notices: ResMut<Notices>,
) {
    let (playing, visit) = (&*game.playing, &mut *visit);
    let (session, form) = (playing.session(), surface.form());
    let (is_over, is_puzzle) = (playing.is_over(), session.goal().is_some());
    let has_tools = tools::are_offered(session, &game.data);
    let pointed = board.pointed_at().and_then(Move::edge);
    let foot_rows = controls::foot_rows(form, playing, has_tools);
    let mut parts = Page::new(&surface, "play").split(PanelSize::Snug, foot_rows);
    let main = &mut parts.main;
    head(main, &mut commands, playing, visit);

    let is_proved = playing.own_proof().is_some() && session.question().is_none();
    let has_card = visit.advice.has_card(playing) || is_proved;
    let panel_speaks = is_over || has_card || visit.theory.is_open;
    if form != Form::Short {
        let is_wanted = form == Form::Roomy || !panel_speaks;
        visit.lesson.show(main, session, is_wanted);
    }
    if form == Form::Tall
        && !is_over
        && !is_puzzle
        && playing.link_game().is_none()
        && !visit.theory.is_open
    {
        seats::pills(main, playing);
    }
    let has_links_in_panel = form == Form::Short || (form == Form::Roomy && is_over);
    let mut room = main.available_rect_before_wrap();
    // The row's place stays when the game ends, so that the board does not jump.
    let mut tool_row = None;
    if has_tools && form != Form::Tall {
        let line = take_line(&mut room, tools::height(main, session, &game.data));
        room.max.y -= size::GAP / 2.0;
        tool_row = Some(pane(main, "tools", line));
    }
    if form != Form::Short && controls::has_links(playing) {
        // The line stays when the links leave it, so that the board does not jump.
        let line = &mut pane(main, "links", take_line(&mut room, size::CONTROL));
        if !has_links_in_panel {
            controls::links(line, &mut commands, &game, &mut visit.overlays, pointed);
        }
    }
    visit.guide.show_tutorial(main, &mut room, playing);
    show_views(main, &mut commands, &mut room, &game, visit, &mut notices);
    board.fill(main, room, !is_over && !playing.is_choosing_side());

    visit.ended_at = is_over.then(|| visit.ended_at.unwrap_or(surface.now()));
    visit.proved_at = (playing.own_proof()).map(|_| visit.proved_at.unwrap_or(surface.now()));
    parts.panel.show(|ui| {
        lives::show(ui, playing, &game.data);
        cards(ui, &mut commands, &game, visit, &mut notices);
        if has_links_in_panel {
            controls::links(ui, &mut commands, &game, &mut visit.overlays, pointed);
        }
        if form == Form::Short {
            visit.lesson.show(ui, session, !is_over && !has_card);
        }
        visit.moves.show(ui, session);
    });
    controls::keys(&parts.foot, &mut commands, session, &mut visit.overlays);
    if has_tools && !is_over {
        let ui = tool_row.as_mut().unwrap_or(&mut parts.foot);
        tools::row(ui, &mut commands, session, &game.data, &mut notices);
    }
    if let Some(link_game) = playing.link_game() {
        link_game::buttons(&mut parts.foot, &mut commands, playing, link_game);
    } else if !is_over {
        controls::buttons(&mut parts.foot, &mut commands, &game, &mut visit.advice);
    } else if is_puzzle {
        solution::buttons(&mut parts.foot, &mut commands, &game);
    }
}

fn cards(
    ui: &mut Ui,
    commands: &mut Commands,
    game: &Game,
    visit: &mut Visit,
    notices: &mut Notices,
) {
    let playing = &*game.playing;
    if let Some(link_game) = playing.link_game() {
        return link_game::card(ui, commands, link_game);
    }
    match (playing.session().goal(), visit.ended_at) {
        (Some(_), Some(_)) => {
            visit
                .solution
                .card(ui, commands, game, &mut visit.advice.walk, notices);
        }
        (Some(_), None) => {
            visit.advice.card(ui, commands, playing);
            question::panel(ui, commands, playing);
        }
        (None, Some(since)) => result::card(ui, commands, game, since, visit.offers_coach),
        (None, None) => {
            match ui.form() {
                Form::Roomy => seats::cards(ui, playing, &game.data.settings().versus),
                Form::Short => seats::pills(ui, playing),
                Form::Tall => {}
            }
            controls::side_choice(ui, commands, playing);
            visit.advice.card(ui, commands, playing);
            if let Some(since) = visit.proved_at.filter(|_| !visit.advice.has_card(playing)) {
                own_proof::card(ui, commands, playing, since);
            }
        }
    }
}

fn title(playing: &Playing) -> text::Message {
    let goal = words::title(playing.session().level());
    match playing.origin() {
        Origin::Puzzle(PuzzleId::Daily(day)) => {
            msg!("dated-puzzle", source = words::day(day), goal = goal)
        }
        Origin::Puzzle(PuzzleId::Mistake(_)) => msg!("mistake"),
        _ if let Some(link_game) = playing.link_game() => words::link_game_title(&link_game.record),
        _ => goal,
    }
}

fn take_line(room: &mut egui::Rect, height: f32) -> egui::Rect {
    let line = room.with_min_y(room.bottom() - height);
    room.max.y = line.top();
    line
}

fn head(ui: &mut Ui, commands: &mut Commands, playing: &Playing, visit: &mut Visit) {
    let (home, home_name) = way_back(playing.origin());
    if !playing.is_over() && shortcut(ui, Key::Escape) {
        if visit.theory.is_open {
            visit.theory.is_open = false;
        } else {
            commands.trigger(Show(Dialog::Menu));
        }
    }
    let header = Header::new(home_name, title(playing))
        .in_chapter(playing.session().entry().and_then(|it| it.chapter))
        .with_menu()
        .show(ui);
    if header.back || (playing.origin() == Origin::Editor && shortcut(ui, Key::P)) {
        commands.trigger(Go(home));
    }
    if header.menu {
        commands.trigger(Show(Dialog::Menu));
    }
}

/// The paths of a board, or the three views of another game. They take what they need of `room`.
fn show_views(
    ui: &mut Ui,
    commands: &mut Commands,
    room: &mut egui::Rect,
    game: &Game,
    visit: &mut Visit,
    notices: &mut Notices,
) {
    let (playing, store) = (&*game.playing, &*game.data);
    let session = playing.session();
    if !view_of(session.state().kind()).has_theory_views() {
        visit.overlays.show_paths(ui, room, session);
        return;
    }
    if playing.link_game().is_some() && !playing.is_over() {
        if shortcut(ui, Key::V) {
            notices.remark(msg!("friend-no-help"));
        }
        return;
    }
    // The views would spoil a level that is not won yet, but a teacher needs them.
    let is_earned = store.settings().unlock_everything
        || session
            .entry()
            .is_none_or(|entry| store.progress().is_won(entry));
    if is_earned || visit.advice.has_shown_situations() {
        let has_just_won = session.stars().is_some() && visit.ended_at.is_none();
        if visit.advice.take_situations_request() || (has_just_won && ui.is_roomy()) {
            visit.theory.is_open = true;
        }
        let (start, moves) = (&session.level().start, session.moves());
        visit.theory.show(ui, commands, store, room, start, moves);
    } else if shortcut(ui, Key::V) {
        notices.remark(msg!("theory-locked"));
    }
}
