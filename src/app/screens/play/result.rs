//! The card that ends a game. It never covers the board, so the line or the cut stays in view.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Key, Rect, Ui, vec2};

use super::{Game, onward, tools};
use crate::app::data::DataIntent;
use crate::app::games::view_of;
use crate::app::navigation::OpenReplay;
use crate::app::play::Intent;
use crate::app::theme::{
    Button, Themed, Type, card_with_rim, label, left_text, paint_seal, paint_star, row, size,
    stamping, toggle,
};
use crate::app::words::{result, score_line, seat_name, summary};
use shannon_core::campaign::{Entry, campaign};
use shannon_core::games::{Outcome, Side};
use shannon_core::session::{Session, Stars};
use shannon_core::store::Store;
use shannon_core::text::{self, msg};
use shannon_core::versus::Versus;

pub(super) fn card(
    ui: &mut Ui,
    commands: &mut Commands,
    game: &Game,
    since: f64,
    offers_coach: bool,
) {
    let (playing, session) = (&game.playing, game.playing.session());
    let Some(outcome) = session.outcome() else {
        return;
    };
    let kind = session.state().kind();
    let worth = session.lone_human().map(|side| outcome.worth(side));
    let is_lost = worth == Some(-1);
    let headline = match worth {
        Some(1) => msg!("you-win"),
        Some(-1) => msg!("you-lose"),
        _ => result(session, outcome),
    };
    let how = view_of(kind)
        .how_it_ended(outcome)
        .unwrap_or_else(|| summary(session));
    card_with_rim(ui, ui.palette().outcome(kind, outcome), |ui| {
        label(ui, Type::Title, &headline);
        label(ui, Type::Note, &how);
        if is_lost {
            label(ui, Type::Body, &msg!("see-why"));
        }
        if offers_coach {
            offer_coach(ui, commands, &game.data);
        }
        if let Some((stars, entry)) = session.stars().zip(session.entry()) {
            light_stars(ui, stars, outcome, since);
            if session.has_seal() || tools::are_offered(session, &game.data) {
                stamp_seal(ui, session, since);
            }
            if let Some(milestone) = milestone(&game.data, entry) {
                label(ui, Type::Strong, &milestone);
            }
        }
        let versus = &game.data.settings().versus;
        if playing.counts_in(versus) {
            label(ui, Type::Strong, &score(session, versus));
            let next = game.data.progress().achievements.next_to_beat();
            if let Some(next) = next.filter(|_| worth == Some(1) && kind.facts().has_ladder) {
                label(ui, Type::Note, &msg!("next-to-beat", name = next.label()));
            }
        }
        ui.add_space(size::GAP / 2.0);
        ui.spacing_mut().item_spacing.y = size::GAP;
        if !is_lost {
            onward::button(ui, commands, playing, &game.data, true);
        }
        let [again, review] = &mut row(ui);
        if Button::new(msg!("play-again")).key(Key::R).show(again) {
            commands.write_message(Intent::Restart);
        }
        if Button::new(msg!("review"))
            .key(Key::W)
            .primary_if(is_lost)
            .show(review)
        {
            commands.trigger(OpenReplay {
                at_turning_point: is_lost,
                ..OpenReplay::new(session.clone(), playing.origin())
            });
        }
        if is_lost {
            onward::button(ui, commands, playing, &game.data, false);
        }
    });
}

fn offer_coach(ui: &mut Ui, commands: &mut Commands, store: &Store) {
    let mut is_on = store.settings().coach;
    if toggle(ui, &msg!("coach-offer"), &mut is_on) {
        commands.trigger(DataIntent::settings(move |it| it.coach = is_on));
    }
    label(ui, Type::Note, &msg!("coach-help"));
}

/// A level's seal is in its chapter's accent.
pub(super) fn wax(ui: &Ui, session: &Session) -> Color32 {
    let chapter = session.entry().and_then(|entry| entry.chapter);
    chapter.map_or(ui.palette().ink, |it| ui.palette().accent(it))
}

/// It comes down once the stars are lit.
fn stamp_seal(ui: &mut Ui, session: &Session, since: f64) {
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), 2.0 * size::STAR));
    let centre = line.left_center() + vec2(size::STAR, 0.0);
    paint_seal(ui.painter(), centre, size::STAR, None);
    if session.has_seal() {
        let seconds = size::FINISH_SECONDS + size::STAMP_SECONDS;
        let stamped = ui.animation(since, seconds) * seconds - size::FINISH_SECONDS;
        let (painter, swell) = stamping(ui, (stamped / size::STAMP_SECONDS).clamp(0.0, 1.0));
        let radius = 1.1 * size::STAR * swell;
        paint_seal(&painter, centre, radius, Some(wax(ui, session)));
    }
    name_reward(ui, line, &msg!("seal"), session.has_seal());
}

/// Beside its star or seal.
fn name_reward(ui: &Ui, line: Rect, name: &text::Message, is_earned: bool) {
    let ink = ui.palette().ink_if(is_earned);
    let room = line.with_min_x(line.left() + 3.0 * size::STAR);
    left_text(ui, room, Type::Body.tinted(ink), &ui.say(name));
}

fn score(session: &Session, versus: &Versus) -> text::Message {
    // Two of one name are told apart by their sides.
    let name = |side: Side| {
        if seat_name(session, side) == seat_name(session, side.other()) {
            session.state().kind().side_label(side)
        } else {
            seat_name(session, side)
        }
    };
    score_line(Side::BOTH.map(name), versus.score())
}

fn light_stars(ui: &mut Ui, stars: Stars, outcome: Outcome, since: f64) {
    let first = if outcome == Outcome::Draw {
        "star-draw"
    } else {
        "star-win"
    };
    let all = [
        (first, true),
        ("star-no-hint", stars.no_hint),
        ("star-no-undo", stars.no_undo),
    ];
    let lit = ui.animation(since, size::FINISH_SECONDS) * Stars::MOST as f32;
    for (order, (key, is_earned)) in all.into_iter().enumerate() {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), 2.0 * size::STAR));
        let grown = if is_earned {
            (lit - order as f32).clamp(0.0, 1.0)
        } else {
            0.0
        };
        let radius = size::STAR * (1.0 + 1.6 * grown * (1.0 - grown));
        let centre = line.left_center() + vec2(size::STAR, 0.0);
        paint_star(ui, centre, radius, grown > 0.0);
        name_reward(ui, line, &msg!(key), is_earned);
    }
}

/// Where this win has completed the level's chapter.
fn milestone(store: &Store, entry: &Entry) -> Option<text::Message> {
    let chapter = onward::chapter_to_close(store, entry)?;
    let has_bonus = campaign()
        .entries()
        .any(|it| it.chapter.is_none() && store.progress().is_won(it));
    let key = if chapter.number == 1 && !has_bonus {
        "chapter-opens-bonus"
    } else {
        "chapter-complete"
    };
    Some(msg!(key, number = chapter.number))
}
