//! The end of a game: a headline, the stars, and where to go from here.

use bevy::prelude::*;
use egui::{Align2, Key, Rect, Sense, Ui, WidgetType, vec2};

use super::controls::link;
use super::layout::Places;
use super::loss::LossView;
use super::prompt::Prompt;
use super::{Game, onward};
use crate::app::games::view_of;
use crate::app::navigation::OpenReplay;
use crate::app::play::{Intent, Start};
use crate::app::theme::{
    Button, Themed, Type, announce, centred_text, left_text, paint_star, pane, size, text_width,
};
use crate::app::words::{result, score_line, seat_name, summary};
use shannon_core::campaign::{Entry, campaign};
use shannon_core::clock::now_seconds;
use shannon_core::games::{Outcome, Side};
use shannon_core::session::{Session, Stars};
use shannon_core::store::Store;
use shannon_core::text::{self, msg};
use shannon_core::versus::{Origin, Versus};

pub(super) fn prompt(game: &Game, loss: &LossView) -> Prompt {
    let session = game.playing.session();
    let Some(outcome) = session.outcome() else {
        return Prompt::default();
    };
    if let Some(loss) = loss.told() {
        let has_price =
            loss.mistake.is_some() && session.entry().is_some() && !session.record().used_hint;
        let prompt = Prompt::default().line(Type::Strong, loss.words.clone());
        return prompt.line(Type::Note, has_price.then(|| msg!("loss-costs-star")));
    }
    let kind = session.state().kind();
    let worth = session.lone_human().map(|side| outcome.worth(side));
    let headline = match worth {
        Some(1) => msg!("you-win"),
        Some(-1) => msg!("you-lose"),
        _ => result(session, outcome),
    };
    let won_level = session.entry().filter(|_| !session.is_lost());
    let detail =
        (won_level.and_then(|entry| entry.idea.clone())).or(view_of(kind).how_it_ended(outcome));
    let headline = won_level
        .and_then(|it| milestone(&game.data, it))
        .unwrap_or(headline);
    let prompt = Prompt::default().line(Type::Heading, headline);
    prompt.line(Type::Body, detail.unwrap_or_else(|| summary(session)))
}

pub(super) fn foot(
    ui: &mut Ui,
    commands: &mut Commands,
    places: &Places,
    game: &Game,
    loss: &LossView,
) {
    let (playing, session) = (&*game.playing, game.playing.session());
    let is_lost = session.is_lost();
    if link(
        ui,
        places.left,
        Align2::LEFT_CENTER,
        Button::link(msg!("again")).key(Key::R),
    ) {
        commands.write_message(Intent::Restart);
    }
    let review = Button::link(msg!(if is_lost { "analyse" } else { "review" })).key(Key::W);
    if link(ui, places.right, Align2::RIGHT_CENTER, review) {
        commands.trigger(OpenReplay {
            at_turning_point: is_lost,
            ..OpenReplay::new(session.clone(), playing.origin())
        });
    }
    let centre = &mut pane(ui, "onward", places.centre);
    // A lost life or game stays lost, so the run or match goes on. Homework is not shown its mistake.
    let can_retry = is_lost
        && !matches!(
            playing.origin(),
            Origin::Endless(_) | Origin::Match(_) | Origin::Homework { .. }
        );
    match loss.mistake().filter(|_| can_retry) {
        Some(mistake) => {
            let retry = Button::new(msg!("try-from-here")).key(Key::T).primary();
            if retry.enabled(loss.told().is_some()).show(centre) {
                let branch = session.branched(mistake.index, now_seconds());
                commands.trigger(Start {
                    second_try: true,
                    ..Start::new(branch, playing.origin())
                });
            }
            if session.entry().is_none() {
                let row = places.offers;
                let place =
                    Rect::from_center_size(row.center(), places.centre.size().min(row.size()));
                onward::button(
                    &mut pane(ui, "other", place),
                    commands,
                    playing,
                    &game.data,
                    false,
                );
            }
        }
        None if can_retry && !loss.is_settled() => {}
        None => onward::button(centre, commands, playing, &game.data, true),
    }
}

/// A level's stars, or the score between two players.
pub(super) fn rewards(ui: &Ui, room: Rect, game: &Game, since: f64) {
    let (session, versus) = (game.playing.session(), &game.data.settings().versus);
    if let Some(stars) = session.stars().filter(|_| session.entry().is_some()) {
        light_stars(ui, room, named(stars, session), since);
    } else if game.playing.counts_in(versus) && !session.is_lost() {
        centred_text(ui, room, Type::Strong, &ui.say(&score(session, versus)));
    }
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

fn named(stars: Stars, session: &Session) -> [(&'static str, bool); Stars::MOST] {
    let is_drawn = session.outcome() == Some(Outcome::Draw);
    let third = match session.entry().is_some_and(Entry::asks_for_proof) {
        true => "star-proved",
        false => "star-no-mistake",
    };
    [
        (if is_drawn { "star-draw" } else { "star-win" }, true),
        ("star-no-hint", stars.no_hint),
        (third, stars.proved),
    ]
}

/// With the name of the first that is missing.
fn light_stars(ui: &Ui, room: Rect, stars: [(&'static str, bool); Stars::MOST], since: f64) {
    const RADIUS: f32 = 15.0;
    let missing = stars.iter().find(|it| !it.1);
    let note = missing.map_or(String::new(), |it| {
        ui.say(&msg!("star-missing", name = msg!(it.0)))
    });
    let row = Stars::MOST as f32 * 2.2 * RADIUS;
    let gap = if missing.is_some() { size::GAP } else { 0.0 };
    let width = (row + gap + text_width(ui, Type::Note, &note) + 2.0).min(room.width());
    let line = Rect::from_center_size(room.center(), vec2(width, room.height()));
    let lit = ui.animation(since, size::FINISH_SECONDS) * Stars::MOST as f32;
    for (order, (_, is_earned)) in stars.into_iter().enumerate() {
        let grown = if is_earned {
            (lit - order as f32).clamp(0.0, 1.0)
        } else {
            0.0
        };
        let centre = line.left_center() + vec2((order as f32 + 0.5) * 2.2 * RADIUS, 0.0);
        paint_star(
            ui,
            centre,
            RADIUS * (1.0 + 1.6 * grown * (1.0 - grown)),
            grown > 0.0,
        );
    }
    left_text(
        ui,
        line.with_min_x(line.left() + row + gap),
        Type::Note,
        &note,
    );
    let count = stars.iter().filter(|it| it.1).count();
    let response = ui.interact(line, ui.id().with("stars"), Sense::hover());
    announce(
        &response,
        WidgetType::Label,
        &msg!("star-count", count = count, most = Stars::MOST),
    );
}

/// Where the level is the last of its chapter, and that is all won.
fn milestone(store: &Store, entry: &Entry) -> Option<text::Message> {
    let chapter = campaign().chapters.get(entry.chapter? - 1)?;
    if chapter.entries.last()?.id != entry.id || !store.progress().has_completed(chapter) {
        return None;
    }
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
