//! The title screen.

use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};

use crate::app::gui::{Gui, Open};
use crate::app::screen::Screen;
use crate::app::theme::Themed;
use crate::app::theme::{Button, Type, label, page, pane, row, size};
use crate::app::view::{Thumbnail, emblem};
use crate::text::Language;
use crate::text::msg;

pub(super) fn plugin(app: &mut App) {
    super::add_screen::<Cover, _>(app, Screen::Title, draw);
}

#[derive(Resource)]
struct Cover(Option<Thumbnail>);

impl Default for Cover {
    fn default() -> Self {
        Self(emblem().as_ref().map(Thumbnail::of_game))
    }
}

fn draw(mut gui: Gui, cover: Res<Cover>) {
    let (mut ui, panel) = page(&gui.context(), "title");
    let whole = Rect::from_center_size(
        ui.max_rect().center(),
        ui.max_rect().size().min(vec2(1140.0, 470.0)),
    );
    let (menu, picture) = whole.split_left_right_at_x(whole.left() + panel + 80.0);
    cover
        .0
        .iter()
        .for_each(|cover| cover.draw(&ui, picture.shrink(size::GAP), false));
    let ui = &mut pane(&mut ui, "menu", menu.shrink2(vec2(size::MARGIN, 0.0)));
    ui.spacing_mut().item_spacing.y = size::GAP;
    label(ui, Type::Display, &msg!("game-name"));
    label(ui, Type::Note, &msg!("tagline"));
    ui.add_space(size::GAP);
    carry_on(ui, &mut gui);
    let mut lead =
        |ui: &mut Ui, key, screen| Button::new(msg!(key)).show(ui).then(|| gui.go(screen));
    lead(ui, "campaign", Screen::Campaign);
    let [versus, endless] = &mut row(ui, size::BUTTON);
    lead(versus, "versus", Screen::Versus);
    lead(endless, "endless", Screen::Endless);
    let [replays, own] = &mut row(ui, size::BUTTON);
    lead(replays, "replays", Screen::Replays);
    lead(own, "my-levels", Screen::MyLevels);
    let [help, settings] = &mut row(ui, size::BUTTON);
    for (ui, key, request) in [
        (help, "how-to-play", Open::HowToPlay),
        (settings, "settings", Open::Settings),
    ] {
        Button::new(msg!(key)).show(ui).then(|| gui.open(request));
    }
    ui.horizontal(|ui| {
        Button::link(msg!("other-language")).show(ui).then(|| {
            let other = Language::ALL
                .into_iter()
                .find(|&it| it != Themed::language(ui));
            gui.with_settings(|settings| settings.language = other);
        });
        Button::link(msg!("quit"))
            .show(ui)
            .then(|| gui.open(Open::Quit));
    });
}

/// The unfinished game, or else the next level, or else the campaign to improve on.
fn carry_on(ui: &mut Ui, gui: &mut Gui) {
    let progress = gui.data.progress();
    let (unfinished, next) = (progress.unfinished.clone(), gui.data.up_next());
    let words = match (&unfinished, next) {
        _ if progress.is_new_player() => msg!("play"),
        (None, Some(entry)) => msg!("continue-at", number = entry.number.as_str()),
        _ => msg!("continue"),
    };
    if Button::new(words).primary().show(ui) {
        match (unfinished, next) {
            (Some(unfinished), _) => gui.resume(&unfinished.game),
            (None, Some(entry)) => gui.attempt(entry),
            (None, None) => gui.go(Screen::Campaign),
        }
    }
}
