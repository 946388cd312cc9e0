//! The card that ends a game. It stands beside the board, so the line or the cut stays in view.

use bevy_egui::egui::{Align2, Key, Ui, vec2};

use crate::app::gui::{Gui, Open};
use crate::app::play::{Keeper, Playing};
use crate::app::theme::{
    Button, Themed, Type, card_with_rim, label, paint_star, paint_text, row, size,
};
use crate::app::words::{outcome_label, seat_name, summary};
use crate::level::campaign::{Entry, campaign};
use crate::rules::{Kind, Outcome, Side};
use crate::session::Stars;
use crate::text::msg;

pub(super) fn card(
    ui: &mut Ui,
    gui: &mut Gui,
    (playing, keeper): (&Playing, &Keeper),
    outcome: Outcome,
    since: f64,
) {
    let session = playing.session();
    let kind = session.state().kind();
    let worth = session.lone_human().map(|side| outcome.worth(side));
    let lost = worth == Some(-1);
    card_with_rim(ui, ui.palette().outcome(kind, outcome), |ui| {
        let headline = match worth {
            Some(1) => msg!("you-win"),
            Some(-1) => msg!("you-lose"),
            _ => outcome_label(kind, outcome),
        };
        label(ui, Type::Title, &headline);
        let how = msg!(format!("result-{}", kind.outcome_name(outcome)));
        label(
            ui,
            Type::Note,
            &if kind == Kind::Switching {
                how
            } else {
                summary(session)
            },
        );
        if let Some((stars, entry)) = session.stars().zip(session.entry()) {
            draw_stars(ui, stars, outcome, since);
            milestone(ui, gui, entry);
        }
        let versus = &gui.data.settings().versus;
        if playing.counts_in(versus) {
            let ([red, green], [one, other]) = (
                versus.score(),
                // Two of one name are told apart by their sides.
                Side::BOTH.map(
                    |side| match session.seat(side) == session.seat(side.other()) {
                        true => kind.side_label(side),
                        false => seat_name(session, side),
                    },
                ),
            );
            label(
                ui,
                Type::Strong,
                &msg!(
                    "score-line",
                    one = one,
                    red = red,
                    green = green,
                    other = other
                ),
            );
        }
        ui.spacing_mut().item_spacing.y = size::GAP - 2.0;
        ui.add_space(size::GAP / 2.0);
        let replay = |gui: &mut Gui| {
            gui.open(Open::Replay {
                session: Box::new(session.clone()),
                origin: playing.origin(),
                at_turning_point: lost,
                stored_as: None,
            })
        };
        (lost && Button::new(msg!("see-why")).primary().key(Key::W).show(ui)).then(|| replay(gui));
        super::onward::buttons(ui, gui, playing, lost);
        let standing = session
            .entry()
            .and_then(|entry| gui.data.progress().standing(&entry.id));
        let best = standing
            .and_then(|it| it.best_game.clone())
            .filter(|best| Some(best.as_str()) != keeper.game());
        let watch = Button::new(msg!("watch-replay")).small();
        match best {
            Some(best) if lost => {
                _ = Button::new(msg!("watch-best"))
                    .small()
                    .show(ui)
                    .then(|| gui.replay_stored(&best))
            }
            Some(best) => {
                let [this, other] = &mut row(ui, size::CONTROL);
                watch.show(this).then(|| replay(gui));
                Button::new(msg!("best-game"))
                    .small()
                    .show(other)
                    .then(|| gui.replay_stored(&best));
            }
            None => _ = (!lost && watch.key(Key::W).show(ui)).then(|| replay(gui)),
        }
    });
}

fn draw_stars(ui: &mut Ui, stars: Stars, outcome: Outcome, since: f64) {
    let palette = ui.palette();
    let first = if outcome == Outcome::Draw {
        "star-draw"
    } else {
        "star-win"
    };
    let lit = ui.animation(since, size::FINISH_SECONDS) * Stars::MOST as f32;
    for (order, (key, earned)) in [
        (first, true),
        ("star-no-hint", stars.no_hint),
        ("star-no-undo", stars.no_undo),
    ]
    .into_iter()
    .enumerate()
    {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), 2.0 * size::STAR));
        let grown = (lit - order as f32).clamp(0.0, 1.0);
        let swell = if earned {
            1.0 + 1.6 * grown * (1.0 - grown)
        } else {
            1.0
        };
        paint_star(
            ui,
            line.left_center() + vec2(size::STAR, 0.0),
            size::STAR * swell,
            earned && grown > 0.0,
        );
        let at = (
            line.left_center() + vec2(3.0 * size::STAR, 0.0),
            Align2::LEFT_CENTER,
        );
        let ink = if earned {
            palette.ink
        } else {
            palette.soft_ink
        };
        paint_text(
            ui,
            at,
            line.width() - 3.0 * size::STAR,
            Type::Body,
            ink,
            &ui.say(&msg!(key)),
        );
    }
}

/// Says so where the level's chapter is all won.
fn milestone(ui: &mut Ui, gui: &Gui, entry: &Entry) {
    let won = |entry| gui.data.progress().is_won(entry);
    let mut chapters = campaign().chapters.iter();
    if let Some(chapter) = chapters.find(|it| Some(it.number) == entry.chapter)
        && chapter.entries.iter().all(won)
    {
        let opens_bonus = chapter.number == 1 && !campaign().bonus.iter().any(won);
        let key = if opens_bonus {
            "chapter-opens-bonus"
        } else {
            "chapter-complete"
        };
        label(ui, Type::Strong, &msg!(key, number = chapter.number));
    }
}
