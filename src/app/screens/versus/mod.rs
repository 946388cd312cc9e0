//! Versus: any board, and any two players.

mod board;
mod players;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::gui::Gui;
use crate::app::job::Memo;
use crate::app::play::Start;
use crate::app::screen::Screen;
use crate::app::theme::{Button, Header, Type, label, page, pane, row, segments, size, toggle};
use crate::level::Level;
use crate::rules::{Game, GameState, Kind, Outcome, Side};
use crate::session::{BoardSource, Origin, Session, Versus};
use crate::solver::value;
use crate::text::{self, msg};
use crate::work::now_seconds;

pub(super) fn plugin(app: &mut App) {
    super::add_screen::<Visit, _>(app, Screen::Versus, draw);
}

#[derive(Resource, Default)]
struct Visit {
    board: board::BoardPicker,
    /// The game that the score belongs to.
    kind: Option<Kind>,
    reveals: bool,
    value: Memo<GameState, Result<Outcome, text::Message>>,
}

fn draw(mut gui: Gui, mut visit: ResMut<Visit>) {
    let (ui, panel) = &mut page(&gui.context(), "versus");
    Header::new(msg!("menu"), msg!("versus"))
        .show(ui)
        .then(|| gui.go(Screen::Title));
    let body = ui.available_rect_before_wrap();
    let (left, right) = body.split_left_right_at_x(body.right() - 1.45 * *panel);
    let seed = gui.seeds.clone().seed();
    let (start, wants_another) = gui.with_settings(|settings| {
        let versus = &mut settings.versus;
        let (level, wants_another) = visit.board.show(
            &mut pane(ui, "board", left.with_max_x(left.right() - size::GAP)),
            versus,
            seed,
        );
        let kind = if versus.source == BoardSource::Nim {
            Kind::Nim
        } else {
            level.as_ref().map_or(Kind::Switching, |it| it.start.kind())
        };
        if visit
            .kind
            .replace(kind)
            .is_some_and(|former| former != kind)
        {
            versus.reset_score();
        }
        let (top, foot) = right.split_top_bottom_at_y(right.bottom() - size::BUTTON);
        let ui_top = &mut pane(ui, "players", top);
        players::show(ui_top, versus, kind, top.height() > 600.0);
        let level = level.map(|level| terms(ui_top, &mut visit, versus, level));
        let pressed = Button::new(msg!("start"))
            .primary()
            .enabled(level.is_some())
            .show(&mut pane(ui, "start", foot));
        (
            level
                .filter(|_| pressed)
                .map(|level| Session::new(level, versus.seats(kind), now_seconds())),
            wants_another,
        )
    });
    wants_another.then(|| gui.seeds.seed());
    if let Some(session) = start {
        gui.begin(Start::new(session, Origin::Versus));
    }
}

/// Who moves first, and who then wins with best play. Returns the level on those terms.
fn terms(ui: &mut Ui, visit: &mut Visit, versus: &mut Versus, mut level: Level) -> Level {
    let kind = level.start.kind();
    if versus.source == BoardSource::Fresh {
        // Who starts is part of what makes it a win for the side that was asked for.
        label(
            ui,
            Type::Body,
            &msg!("fresh-first", side = kind.side_label(level.start.to_move())),
        );
    } else if let GameState::Switching(position) = &level.start {
        let [name, choice] = &mut row(ui, size::CONTROL + 2.0);
        name.add_space(size::GAP - 3.0);
        label(name, Type::Body, &msg!("first-move"));
        segments(
            choice,
            &mut versus.first,
            &Side::BOTH.map(|side| (side, kind.side_label(side))),
        );
        level.start = GameState::Switching(position.clone().with_to_move(versus.first));
    }
    toggle(ui, &msg!("reveal-winner"), &mut visit.reveals);
    let words = match visit
        .reveals
        .then(|| visit.value.get(&level.start, |start, _| value(start)))
        .flatten()
    {
        Some(Ok(Outcome::Win(side))) => msg!("best-play-win", side = kind.side_label(*side)),
        Some(Ok(Outcome::Draw)) => msg!("best-play-draw"),
        Some(Err(cause)) => msg!("theory-too-large", cause = cause.clone()),
        None => return level,
    };
    label(ui, Type::Strong, &words);
    level
}
