//! When a game has earned a shipped level its third star, the board turns into its picture.

use bevy::prelude::*;
use egui::emath::easing::cubic_in_out;

use super::Visit;
use crate::app::board::BoardViewport;
use crate::app::games::switching::View;
use crate::app::navigation::Screen;
use crate::app::pictures::BoardPicture;
use crate::app::platform::EguiPrimaryContextPass;
use crate::app::play::Playing;
use crate::app::theme::{DrawSet, Surface, Themed};

/// The finished board stays this long, so that the winning move is seen.
const PAUSE_SECONDS: f32 = 0.8;
const FILL_SECONDS: f32 = 1.7;
/// The share of that time in which the board fades behind the picture.
const FADING: f32 = 0.15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(DrawSet::BoardControls)
            .run_if(in_state(Screen::Play).and_then(resource_exists::<Playing>)),
    );
}

struct Earned {
    id: &'static str,
    picture: Option<BoardPicture>,
    since: f64,
}

fn draw(
    surface: Res<Surface>,
    playing: Res<Playing>,
    viewport: Res<BoardViewport>,
    view: Res<View>,
    visit: Res<Visit>,
    mut earned: Local<Option<Earned>>,
) {
    let session = playing.session();
    let is_proved = session.stars().is_some_and(|it| it.proved);
    let entry = session.entry().filter(|_| is_proved);
    earned.take_if(|earned| entry.is_none_or(|it| it.id != earned.id));
    let Some(entry) = entry else {
        return;
    };
    let earned = earned.get_or_insert_with(|| Earned {
        id: &entry.id,
        picture: BoardPicture::of(entry),
        since: surface.now(),
    });
    // A walk through a puzzle's solution needs the board.
    let is_walking = visit.walk.words().is_some();
    let Some(picture) = earned.picture.as_ref().filter(|_| !is_walking) else {
        return;
    };
    let left = 1.0 - surface.animation(earned.since, PAUSE_SECONDS + FILL_SECONDS);
    let done = 1.0 - left * (PAUSE_SECONDS + FILL_SECONDS) / FILL_SECONDS;
    if done <= 0.0 {
        return;
    }
    let mut painter = viewport.painter(&surface);
    painter.multiply_opacity((done / FADING).min(1.0));
    painter.rect_filled(viewport.rect, 0.0, surface.palette().paper);
    let (lens, frame) = (view.lens(&viewport), picture.card_in(viewport.rect));
    let board = picture.over_board([[0.0, 0.0], [1.0, 0.0]].map(|it| lens.point(it)));
    let settled = cubic_in_out((2.0 * (done - FADING)).clamp(0.0, 1.0));
    let place = board.towards(picture.fitted(frame), settled);
    picture.draw_filling(&painter, frame, place, done);
}
