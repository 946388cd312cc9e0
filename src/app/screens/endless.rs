//! Endless: one fresh board after another, each a little harder than the last.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, vec2};

use super::fresh::FreshBoard;
use crate::ai::Opponent;
use crate::app::gui::Gui;
use crate::app::play::Start;
use crate::app::screen::Screen;
use crate::app::theme::{Button, Header, Themed, Type, confirm, label, page, pane, row, size};
use crate::rules::Kind;
use crate::session::{Endless, Origin, Session};
use crate::text::msg;
use crate::work::now_seconds;

pub(super) fn plugin(app: &mut App) {
    super::add_screen::<Visit, _>(app, Screen::Endless, draw);
}

#[derive(Resource, Default)]
struct Visit {
    board: FreshBoard,
    giving_up: bool,
}

fn draw(mut gui: Gui, mut visit: ResMut<Visit>) {
    let (ui, _) = &mut page(&gui.context(), "endless");
    if gui.data.progress().endless == Endless::default() {
        climb_anew(&mut gui);
    }
    let climb = gui.data.progress().endless;
    let (request, number) = (climb.request(), climb.won.saturating_add(1));
    let header = Header {
        subtitle: Some(msg!("endless-motto")),
        ..Header::new(msg!("menu"), msg!("endless"))
    };
    header.show(ui).then(|| gui.go(Screen::Title));
    let rest = ui.available_rect_before_wrap();
    let (picture, foot) = rest.split_top_bottom_at_y(rest.bottom() - 130.0);
    let board = visit.board.show(ui, picture.shrink(size::MARGIN), &request);
    let ui = &mut pane(
        ui,
        "foot",
        Rect::from_center_size(foot.center(), vec2(1.3 * size::DIALOG, foot.height())),
    );
    ui.spacing_mut().item_spacing.y = size::GAP;
    ui.vertical_centered(|ui| {
        let side = Kind::Switching.side_label(request.side);
        label(ui, Type::Title, &msg!("endless-board", number = number));
        label(
            ui,
            Type::Note,
            &msg!(
                "endless-terms",
                side = side,
                grade = request.difficulty,
                best = climb.best
            ),
        );
    });
    let [play, anew] = &mut row(ui, size::BUTTON);
    if let Some(game) = gui.data.progress().endless_game.clone() {
        Button::new(msg!("continue"))
            .primary()
            .show(play)
            .then(|| gui.resume(&game));
    } else if Button::new(msg!("play"))
        .primary()
        .enabled(board.is_some())
        .show(play)
        && let Some(mut level) = board
    {
        level.title = ui.say(&msg!("endless-title", number = number));
        let session = Session::new(
            level,
            Session::against(request.side, Opponent::Perfect),
            now_seconds(),
        );
        gui.begin(Start::new(session, Origin::Endless(climb.won)));
    }
    visit.giving_up |= Button::new(msg!("endless-anew")).show(anew);
    let answer = match (visit.giving_up, climb.won) {
        (false, _) => None,
        (true, 0) => Some(true),
        (true, _) => {
            let warning = msg!("endless-anew-warning", number = number);
            let answers = [msg!("cancel"), msg!("endless-give-up")];
            confirm(ui.ctx(), &msg!("endless-anew-question"), &warning, answers)
        }
    };
    visit.giving_up &= answer.is_none();
    (answer == Some(true)).then(|| climb_anew(&mut gui));
}

fn climb_anew(gui: &mut Gui) {
    let seed = gui.seeds.seed();
    gui.data.change_progress(|progress| {
        (progress.endless.seed, progress.endless.won) = (seed, 0);
        progress.endless_game = None;
    });
}
