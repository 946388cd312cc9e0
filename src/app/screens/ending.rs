//! The end of the campaign: the theorem that the player has been using, drawn and put into words.

use bevy::prelude::*;
use bevy_egui::egui::Key;
use bevy_egui::egui::{Rect, vec2};

use crate::app::gui::Gui;
use crate::app::screen::Screen;
use crate::app::theme::{Button, Themed, Type, label, page, paint_star, pane, row, size};
use crate::app::view::{Cue, Thumbnail, emblem, proof::networks};
use crate::level::Level;
use crate::level::campaign::campaign;
use crate::session::Stars;
use crate::solver::switching::{Proof, solve};
use crate::text::msg;

pub(super) fn plugin(app: &mut App) {
    super::add_screen::<Visit, _>(app, Screen::Ending, draw);
}

#[derive(Resource)]
struct Visit {
    proved: Option<(Thumbnail, Proof)>,
    since: Option<f64>,
}

impl Default for Visit {
    fn default() -> Self {
        let prove = |level: Level| {
            Some((
                Thumbnail::new(&level.start, &level.start),
                solve(level.start.position()?).proof,
            ))
        };
        Self {
            proved: emblem().and_then(|game| prove(game.level)),
            since: None,
        }
    }
}

fn draw(mut gui: Gui, mut visit: ResMut<Visit>) {
    let (ui, _) = &mut page(&gui.context(), "ending");
    let since = *visit.since.get_or_insert_with(|| {
        gui.sound(Cue::Finale);
        ui.now()
    });
    let column = Rect::from_center_size(
        ui.max_rect().center(),
        ui.max_rect().size().min(vec2(size::WIDE_DIALOG, 760.0)),
    );
    let (picture, words) = column.split_top_bottom_at_y(column.bottom() - 310.0);
    let grown = ui.animation(since, 3.0 * size::FINISH_SECONDS);
    if let Some((board, proof)) = &visit.proved {
        let sets = proof
            .sets
            .clone()
            .map(|set| set[..(set.len() as f32 * grown) as usize].to_vec());
        board.draw_over(ui, picture, |pen| networks(pen, &sets));
    }
    let [earned, most] = gui.data.progress().tally(campaign());
    let ui = &mut pane(ui, "words", words);
    ui.spacing_mut().item_spacing.y = size::GAP;
    ui.vertical_centered(|ui| {
        let (_, stars) = ui.allocate_space(vec2(ui.available_width(), size::CONTROL));
        for star in 0..Stars::MOST {
            let at = stars.center() + vec2(40.0 * (star as f32 - 1.0), 0.0);
            paint_star(
                ui,
                at,
                1.6 * size::STAR,
                grown * Stars::MOST as f32 >= (star + 1) as f32,
            );
        }
        label(ui, Type::Figure, &msg!("ending-title"));
        label(ui, Type::Body, &msg!("ending-theorem"));
        label(
            ui,
            Type::Note,
            &msg!("ending-story", count = earned, total = most),
        );
    });
    ui.add_space(size::GAP);
    let [endless, levels] = &mut row(ui, size::BUTTON);
    Button::new(msg!("ending-onward"))
        .primary()
        .show(endless)
        .then(|| gui.go(Screen::Endless));
    Button::new(msg!("campaign"))
        .key(Key::Escape)
        .show(levels)
        .then(|| gui.go(Screen::Campaign));
}
