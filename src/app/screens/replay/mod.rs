//! The replay viewer: any moment of a game, who wins from there, and why.

mod analysis;
mod commentary;
mod playback;
mod switches;
mod timeline;
mod transport;
mod viewing;

use bevy::prelude::*;
use egui::{Ui, vec2};

use super::visit::AddScreen;
use crate::app::board::BoardSlot;
use crate::app::data::Data;
use crate::app::games::view_of;
use crate::app::navigation::{Dialog, Go, Screen, Show};
use crate::app::theme::{
    Button, Form, Header, Page, PanelSize, Surface, Themed, Type, card, centred_text, label, pane,
    size,
};
use crate::app::words;
use shannon_core::games::switching::EdgeId;
use shannon_core::games::{Move, Rules};
use shannon_core::store::Store;
use shannon_core::text::msg;

pub(crate) use viewing::Viewing;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(viewing::plugin)
        .draw_screen(Screen::Replay, draw.run_if(resource_exists::<Viewing>))
        .draw_dialog(Screen::Replay, Dialog::Menu, switches::menu);
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    data: Res<Data>,
    mut viewing: ResMut<Viewing>,
    mut board: BoardSlot,
) {
    let viewing = &mut *viewing;
    if viewing.is_veiled {
        return ask_first(
            &mut Page::new(&surface, "replay").ui,
            &mut commands,
            viewing,
        );
    }
    // The words change with every step, and the board must not.
    let hides_words = surface.form() == Form::Tall && viewing.switches.theory.is_open;
    let share = if hides_words { 0.0 } else { 0.25 };
    let mut parts = Page::new(&surface, "replay").split(PanelSize::Share(share), 2);
    let main = &mut parts.main;
    let session = viewing.session();
    let title = msg!("replay-of", title = words::title(session.level()));
    let header = Header::new(msg!("back"), title).with_menu().show(main);
    if header.back {
        commands.trigger(Go(viewing.came_from));
    }
    if header.menu {
        commands.trigger(Show(Dialog::Menu));
    }
    if surface.is_roomy() {
        main.add_space(-size::GAP);
        main.vertical_centered(|ui| label(ui, Type::Note, &words::summary_with_names(session)));
    }
    let rest = main.available_rect_before_wrap();
    let (mut room, strip) = rest.split_top_bottom_at_y(rest.bottom() - timeline::HEIGHT);
    room.max.y -= size::GAP / 2.0;
    let pointed = board.pointed_at().and_then(Move::edge);
    let has_line = viewing.playback.state().switching().is_some();
    if has_line && surface.form() != Form::Short {
        let line = room.with_min_y(room.bottom() - size::CONTROL);
        room.max.y = line.top();
        paths_and_steps(&mut pane(main, "paths and steps", line), viewing, pointed);
    }
    show_views(main, &mut commands, &data, &mut room, viewing);
    board.fill(main, room, false);
    parts.panel.show(|ui| {
        if has_line && ui.form() == Form::Short {
            paths_and_steps(ui, viewing, pointed);
        }
        if !hides_words {
            commentary::card(ui, viewing);
        }
        if ui.is_roomy() {
            card(ui, |ui| switches::show(ui, &mut commands, viewing, &data));
        }
    });
    // The board shows the moment that was drawn above, so the controls come last.
    let at = viewing.playback.at();
    timeline::show(&mut pane(main, "timeline", strip), viewing);
    transport::show(&mut parts.foot, &mut viewing.playback);
    commentary::buttons(&mut parts.foot, &mut commands, viewing);
    if viewing.playback.at() != at {
        surface.request_repaint();
    }
}

/// Before anything is shown that would count as a hint in an unfinished game.
fn ask_first(ui: &mut Ui, commands: &mut Commands, viewing: &mut Viewing) {
    if Header::new(msg!("back"), msg!("review")).show(ui).back {
        commands.trigger(Go(viewing.came_from));
    }
    let size = vec2(size::DIALOG.min(ui.available_width()), size::rows(4));
    let ui = &mut pane(
        ui,
        "question",
        egui::Rect::from_center_size(ui.max_rect().center(), size),
    );
    label(ui, Type::Body, &msg!("replay-is-a-hint"));
    if Button::new(msg!("review-anyway")).show(ui) {
        viewing.unveil(commands);
    }
}

/// The count of paths while their strip is open, and beside it the walk through a proof's steps.
fn paths_and_steps(ui: &mut Ui, viewing: &mut Viewing, pointed: Option<EdgeId>) {
    const WALK: f32 = 176.0;
    let switches = &mut viewing.switches;
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
    let line = line.shrink2(vec2((line.width() - size::DIALOG).max(0.0) / 2.0, 0.0));
    let mut room = line;
    if switches.walk.has_steps() {
        room.max.x -= WALK;
        switches.walk.show(ui, line.with_min_x(room.right()));
    }
    let words = switches.strip.words(pointed);
    if let Some(words) =
        words.filter(|_| switches.paths && viewing.playback.state().outcome().is_none())
    {
        centred_text(ui, room, Type::Note, &ui.say(&words));
    }
}

/// They take what they need from the foot of `room`.
fn show_views(
    ui: &mut Ui,
    commands: &mut Commands,
    store: &Store,
    room: &mut egui::Rect,
    viewing: &mut Viewing,
) {
    let (playback, switches) = (&viewing.playback, &mut viewing.switches);
    if view_of(playback.state().kind()).has_theory_views() {
        let (start, moves) = (&playback.session().level().start, playback.moves_so_far());
        return switches
            .theory
            .show(ui, commands, store, room, start, moves);
    }
    if switches.paths {
        switches.strip.show(ui, room, playback.state());
    } else {
        switches.strip.close();
    }
    // A board's tree is far too bushy to unfold along a whole game.
    if switches.theory.is_open {
        switches
            .theory
            .show(ui, commands, store, room, playback.state(), &[]);
    }
}
