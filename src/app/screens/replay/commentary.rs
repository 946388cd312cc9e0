//! The card that says what the moment on show is worth and why, and offers another try.

use bevy_egui::egui::{Key, Ui};

use super::Viewing;
use super::analysis::{Moment, turning_point};
use crate::ai::review::Review;
use crate::app::gui::Gui;
use crate::app::play::Start;
use crate::app::theme::{self, Button, Type, label, size};
use crate::app::words::outcome_label;
use crate::rules::{Game, Outcome};
use crate::text::msg;
use crate::work::now_seconds;

pub(super) fn card(
    ui: &mut Ui,
    gui: &mut Gui,
    viewing: &mut Viewing,
    review: Option<&Review>,
    moment: Option<&Moment>,
) {
    let reel = &viewing.reel;
    let (at, state, kind) = (reel.at(), reel.state().clone(), reel.state().kind());
    let is_mistake =
        reel.refuted().is_none() && review.is_some_and(|it| it.mistakes.contains(&(at + 1)));
    let turning = review
        .filter(|it| !it.mistakes.is_empty())
        .map(|it| turning_point(reel.session(), it));
    let known = review.and_then(|it| it.values.get(at.min(reel.refuted().unwrap_or(at))).copied());
    let value = moment.and_then(|it| it.value).or(known);
    let caption = match reel.refuted() {
        Some(number) => msg!("refutation-of", number = number),
        None if is_mistake && turning == Some(at) => msg!("turning-point"),
        None if is_mistake => msg!("a-mistake"),
        None => msg!("after-move", number = at),
    };
    let headline = match (state.outcome(), value) {
        (Some(outcome), _) => outcome_label(kind, outcome),
        (_, Some(Outcome::Draw)) if is_mistake => msg!("gave-draw-away", number = at + 1),
        _ if is_mistake => msg!("gave-win-away", number = at + 1),
        (_, Some(Outcome::Win(side))) => msg!("best-play-win", side = kind.side_label(side)),
        (_, Some(Outcome::Draw)) => msg!("best-play-draw"),
        (_, None) => msg!("symbol-wait"),
    };
    theme::card(ui, |ui| {
        label(ui, Type::Caption, &caption);
        label(ui, Type::Heading, &headline);
        // The buttons keep their place while the words above them come and go.
        ui.scope(|ui| {
            ui.set_min_height(
                if ui.ctx().viewport_rect().height() < 700.0 {
                    4.0
                } else {
                    6.0
                } * size::LINE,
            );
            // The words describe a picture that is not drawn during playback.
            let Some(moment) = moment.filter(|_| !viewing.reel.is_playing()) else {
                return;
            };
            if is_mistake {
                label(
                    ui,
                    Type::Note,
                    &msg!(
                        "moves-that-held",
                        count = moment.best_moves.len(),
                        total = state.move_count()
                    ),
                );
            }
            if is_mistake
                && viewing
                    .analysis
                    .refutation(&viewing.reel)
                    .is_some_and(|it| it.len() == 1)
            {
                label(ui, Type::Note, &msg!("punished-at-once"));
            }
            label(ui, Type::Note, &moment.why);
        });
        ui.spacing_mut().item_spacing.y = size::GAP - 3.0;
        let from = at.min(viewing.reel.refuted().map_or(at, |mistake| mistake - 1));
        let open = state.outcome().is_none() || from < at;
        if Button::new(msg!("try-from-here"))
            .filled(true)
            .key(Key::T)
            .enabled(open)
            .show(ui)
        {
            gui.begin(Start {
                second_try: true,
                ..Start::new(
                    viewing.reel.session().branched(from, now_seconds()),
                    viewing.origin,
                )
            });
        }
        let small = |key| Button::new(msg!(key)).small().key(Key::W);
        if viewing.reel.refuted().is_some() {
            small("back-to-game")
                .show(ui)
                .then(|| viewing.reel.leave_refutation());
        } else if is_mistake {
            let line = viewing.analysis.refutation(&viewing.reel);
            if small("play-refutation").enabled(line.is_some()).show(ui) {
                viewing.reel.refute(line.unwrap_or_default());
            }
        } else if small("to-turning-point")
            .enabled(turning.is_some())
            .show(ui)
        {
            viewing.reel.seek(turning.unwrap_or(at));
        }
    });
}
