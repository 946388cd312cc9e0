//! The screen on which a game is played: the table, and a panel of cards beside it.

mod advice;
mod aids;
mod cards;
mod controls;
mod onward;
mod paths;
mod result;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use super::insight::Insight;
use super::theory::Theory;
use crate::app::gui::Gui;
use crate::app::play::{Intent, Keeper, Keystroke, PlaySet, Playing, Typed, Verdict, game_began};
use crate::app::screen::Screen;
use crate::app::theme::{Header, Themed, page, pane, scroll, shortcut, side_panel, size};
use crate::app::view::{Marks, TableView};
use crate::app::words;
use crate::rules::{Kind, Move};
use crate::session::Origin;
use crate::text::{self, msg};

pub(super) fn plugin(app: &mut App) {
    super::add_screen::<Visit, _>(app, Screen::Play, draw.run_if(resource_exists::<Playing>));
    app.add_systems(
        Update,
        start_afresh
            .in_set(PlaySet::View)
            .run_if(game_began.and_then(resource_exists::<Visit>)),
    );
}

#[derive(Resource, Default)]
struct Visit {
    advice: advice::Advice,
    guide: aids::Guide,
    insight: Insight,
    paths: paths::PathsCard,
    theory: Theory,
    /// The move of the list that the pointer is on.
    recalled: Option<Move>,
    menu_open: bool,
    ended_at: Option<f64>,
}

fn start_afresh(mut visit: ResMut<Visit>) {
    *visit = Visit::default();
}

/// Where leaving the game leads, and what that place is called.
fn way_back(origin: Origin) -> (Screen, text::Message) {
    match origin {
        Origin::Campaign => (Screen::Campaign, msg!("campaign")),
        Origin::Versus => (Screen::Versus, msg!("versus")),
        Origin::Endless(_) => (Screen::Endless, msg!("endless")),
        Origin::Editor => (Screen::Editor, msg!("editor")),
        Origin::MyLevels => (Screen::MyLevels, msg!("my-levels")),
        Origin::Elsewhere => (Screen::Title, msg!("menu")),
    }
}

fn draw(
    mut gui: Gui,
    mut visit: ResMut<Visit>,
    mut table: TableView,
    mut keystrokes: MessageWriter<Keystroke>,
    (playing, verdict, keeper, typed): (Res<Playing>, Res<Verdict>, Res<Keeper>, Res<Typed>),
) {
    let (ui, panel_width) = &mut page(&gui.context(), "play");
    let (visit, session) = (&mut *visit, playing.session());
    let (main, panel) = ui
        .max_rect()
        .split_left_right_at_x(ui.max_rect().right() - *panel_width);
    if session.state().kind() == Kind::Switching && verdict.outcome.is_none() {
        keystrokes.write_batch(controls::read_typing(ui, typed.0.is_some()));
    }
    let (home, home_name) = way_back(playing.origin());
    if verdict.outcome.is_none() && shortcut(ui, Key::Escape) {
        visit.menu_open = !std::mem::take(&mut visit.theory.open);
    }
    if playing.origin() == Origin::Editor && shortcut(ui, Key::P) {
        gui.go(home);
    }

    let main = &mut pane(ui, "main", main.with_max_x(main.right() - size::GAP));
    let header = Header {
        subtitle: words::irregularity(session.level()).or_else(|| words::lesson(session.level())),
        ..Header::new(home_name, words::title(session.level()))
    };
    header.show(main).then(|| gui.go(home));
    visit.advice.follow(&mut gui, &playing);
    draw_table(main, &mut gui, visit, &mut table, (&playing, &typed));

    let [cards, buttons] = &mut side_panel(ui, panel);
    let room = cards.max_rect();
    scroll(cards, |ui| {
        visit.ended_at = verdict.outcome.map(|_| visit.ended_at.unwrap_or(ui.now()));
        match verdict.outcome.zip(visit.ended_at) {
            Some((outcome, since)) => {
                result::card(ui, &mut gui, (&playing, &keeper), outcome, since)
            }
            None => {
                cards::seats(ui, &gui, &playing, ui.max_rect().height() < 560.0);
                aids::side_choice(ui, &mut gui, &playing);
                if !visit.advice.card(ui, &mut gui, &playing) {
                    visit.paths.show(ui, session);
                }
            }
        }
        let pointed = cards::moves(ui, &mut gui, session, room.bottom() - size::GAP / 2.0);
        if std::mem::replace(&mut visit.recalled, pointed) != pointed {
            ui.ctx().request_repaint();
        }
    });
    controls::buttons(buttons, &mut gui, visit, &playing);
    visit.menu_open = visit.menu_open && !controls::menu(&mut gui, &playing);
}

fn draw_table(
    ui: &mut Ui,
    gui: &mut Gui,
    visit: &mut Visit,
    table: &mut TableView,
    (playing, typed): (&Playing, &Typed),
) {
    let session = playing.session();
    let (state, over) = (session.state(), session.outcome().is_some());
    let mut room = ui.available_rect_before_wrap();
    let settings = gui.data.settings();
    let mut marks = Marks {
        playable: playing.awaits_human(),
        steered: !over && !playing.is_choosing_side(),
        vertex_names: settings.vertex_names,
        edge_numbers: settings.edge_numbers,
        typed: typed.edge(),
        ..default()
    };
    let (mut path, mut currents) = (Vec::new(), Vec::new());
    if let Some(position) = state.position() {
        visit.paths.read_keys(ui);
        if visit.paths.shows_paths(session) {
            path = visit.insight.path_strip(ui, &mut room, position);
        }
        if visit.paths.shows_currents(session) && !over {
            currents = visit.insight.currents(position);
        }
    } else if aids::theory_is_earned(gui, session) || visit.advice.asks_for_situations() {
        visit.theory.open |= visit.advice.take_situations_request()
            || (over && session.stars().is_some() && visit.ended_at.is_none());
        visit
            .theory
            .show(ui, &mut room, &session.level().start, session.moves());
    } else if shortcut(ui, Key::V) {
        gui.notices.remark = Some(msg!("theory-locked"));
    }
    (marks.path, marks.currents) = (&path, &currents);
    visit.guide.mark(ui, &mut room, playing, &mut marks);
    visit.advice.mark(&mut marks);
    if visit
        .recalled
        .is_some_and(|it| session.moves().contains(&it))
    {
        (marks.region, marks.vertex_names) = (visit.recalled.as_slice(), true);
    }
    if room.height() > 3.0 * size::BUTTON
        && let Some(choice) = table.show(ui, room, &marks)
    {
        gui.ask(Intent::Move(choice));
    }
    controls::typed_pill(ui, room, typed.0);
}
