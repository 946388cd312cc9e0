//! Versus: any board, and any two players.

mod board;
mod mine;
mod options;
mod players;

use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};

use super::visit::AddScreen;
use crate::app::data::{DataIntent, Seeds, Shelves};
use crate::app::navigation::{Go, Invite, Screen};
use crate::app::platform::Memo;
use crate::app::play::Start;
use crate::app::requests::{Solve, line};
use crate::app::theme::{
    Button, Header, Page, PanelSize, Surface, Themed, Type, card, label, row, shortcut, toggle,
};
use shannon_core::clock::now_seconds;
use shannon_core::games::{Kind, Outcome, Rules};
use shannon_core::level::Level;
use shannon_core::session::Session;
use shannon_core::text::msg;
use shannon_core::versus::{BoardSource, Origin, Versus};

pub(super) fn plugin(app: &mut App) {
    app.keep_during::<Visit>(Screen::Versus)
        .draw_screen(Screen::Versus, draw);
}

#[derive(Resource, Default)]
struct Visit {
    board: board::BoardPicker,
    reveals_winner: bool,
    value: Memo<Solve>,
    /// A name was being typed on the last frame.
    was_typing: bool,
}

fn draw(
    mut commands: Commands,
    surface: Res<Surface>,
    mut shelves: Shelves,
    mut seeds: ResMut<Seeds>,
    mut visit: ResMut<Visit>,
) {
    let panel_size = surface.if_roomy(PanelSize::Broad, PanelSize::Share(0.42));
    let mut parts = Page::new(&surface, "versus").split(panel_size, 1);
    let (visit, main) = (&mut *visit, &mut parts.main);
    if visit.was_typing {
        // That Escape has only left the field.
        shortcut(main, Key::Escape);
    }
    if Header::new(msg!("menu"), msg!("versus")).show(main).back {
        commands.trigger(Go(Screen::Title));
    }
    let next = shelves.progress().achievements.next_to_beat();
    let mut versus = shelves.settings().versus.clone();
    let mut fresh = options::Fresh {
        seeds: &mut seeds,
        can_keep: visit.board.unkept().is_some(),
        is_to_be_kept: false,
    };
    options::source(main, &mut versus);
    if main.is_roomy() {
        options::of_source(main, &mut versus, &mut fresh);
    }
    let seed = fresh.seeds.clone().seed();
    let mut level = visit.board.show(main, &mut versus, &mut shelves, seed);
    let kind = match (versus.source, &level) {
        (BoardSource::Nim, _) => Kind::Nim,
        (_, Some(level)) => level.start.kind(),
        (_, None) => Kind::Switching,
    };
    versus.set_kind(kind);
    let shown = versus.clone();
    parts.panel.show(|ui| {
        if ui.is_roomy() {
            players::columns(ui, &mut versus, kind);
        } else {
            options::of_source(ui, &mut versus, &mut fresh);
            card(ui, |ui| players::steppers(ui, &mut versus, kind));
        }
        if let Some(next) = next.filter(|_| kind.facts().has_ladder) {
            players::suggestion(ui, &mut versus, next);
        }
        players::score_buttons(ui, &mut versus);
        if let Some(level) = &mut level {
            visit.terms(ui, &mut versus, level);
        }
    });
    visit.was_typing = surface.text_edit_focused();
    if fresh.is_to_be_kept {
        visit.board.keep_fresh(&mut commands);
    }
    let level = level.filter(|_| versus == shown);
    let [left, right] = &mut row(&mut parts.foot);
    if Button::new(msg!("by-link"))
        .enabled(level.is_some())
        .show(left)
        && let Some(level) = &level
    {
        commands.trigger(Invite(level.clone()));
    }
    let start = Button::new(msg!("start")).primary();
    if start.enabled(level.is_some()).show(right)
        && let Some(level) = level
    {
        let session = Session::new(level, versus.seats(kind), now_seconds());
        let session = session.with_names(&versus.names);
        commands.trigger(Start::new(session, Origin::Versus));
    }
    if versus != shelves.settings().versus {
        commands.trigger(DataIntent::settings(move |it| {
            it.versus.clone_from(&versus)
        }));
    }
}

impl Visit {
    /// Who moves first, and who then wins with best play. Puts the level on those terms.
    fn terms(&mut self, ui: &mut Ui, versus: &mut Versus, level: &mut Level) {
        let kind = level.start.kind();
        if versus.source == BoardSource::Fresh {
            // Who starts is part of what makes it a win for the side that was asked for.
            let side = kind.side_label(level.start.to_move());
            label(ui, Type::Body, &msg!("fresh-first", side = side));
        } else if level.start.started_by(versus.first).is_some() {
            options::side(ui, &msg!("first-move"), &mut versus.first);
            level.start = level
                .start
                .started_by(versus.first)
                .unwrap_or(level.start.clone());
        }
        toggle(ui, &msg!("reveal-winner"), &mut self.reveals_winner);
        if !self.reveals_winner {
            return;
        }
        let words = match self.value.ask(Solve(line(&level.start, &[]))) {
            Some(Ok(Outcome::Win(side))) => msg!("best-play-win", side = kind.side_label(*side)),
            Some(Ok(Outcome::Draw)) => msg!("best-play-draw"),
            Some(Err(cause)) => msg!("theory-too-large", cause = cause.clone()),
            None => msg!("symbol-wait"),
        };
        label(ui, Type::Strong, &words);
    }
}
