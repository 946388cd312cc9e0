//! Each match is an entity, and stands for the take of itself and all after it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use egui::vec2;

use super::layout::MatchLayout;
use crate::app::board::{
    BoardSet, BoardViewport, Choice, Mode, PieceRoot, ShownPosition, Since, report_end, showing,
    shown_position_changed, stamp,
};
use crate::app::theme::size;
use shannon_core::games::nim::{Heaps, Take};
use shannon_core::games::{Kind, Move};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            spawn_matches.in_set(BoardSet::Lay),
            take_matches
                .in_set(BoardSet::Paint)
                .run_if(shown_position_changed),
            report_end.in_set(BoardSet::Judge),
            stamp::<Taken>.in_set(BoardSet::Move),
        )
            .run_if(showing(Kind::Nim)),
    );
}

/// Matches are taken from the highest index down.
#[derive(Component)]
#[require(Since)]
pub(super) struct Matchstick {
    pub(super) heap: u32,
    pub(super) index: u32,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Taken(pub(crate) bool);

/// The heaps on show, and how the board is shared out for them.
#[derive(SystemParam)]
pub(super) struct NimPieces<'w> {
    pub(super) shown: Res<'w, ShownPosition>,
    pub(super) viewport: Res<'w, BoardViewport>,
}

impl NimPieces<'_> {
    pub(super) fn left(&self) -> Option<&Heaps> {
        self.shown.state.nim()
    }

    pub(super) fn full(&self) -> Option<&Heaps> {
        self.shown.start.nim()
    }

    /// The matches, the words under them, and the buttons under those.
    pub(super) fn rooms(&self) -> [egui::Rect; 3] {
        let rect = self.viewport.rect;
        let buttons = match self.shown.mode {
            Mode::Move | Mode::Wait => size::CONTROL,
            Mode::Tie | Mode::Paint(_) | Mode::Join | Mode::Watch | Mode::Explore | Mode::Edit => {
                0.0
            }
        };
        let lines = if rect.width() < 480.0 { 2.9 } else { 2.2 };
        let (upper, buttons) = rect.split_top_bottom_at_y(rect.bottom() - buttons);
        let (matches, words) = upper.split_top_bottom_at_y(upper.bottom() - lines * size::LINE);
        [matches, words, buttons]
    }

    pub(super) fn layout(&self) -> Option<MatchLayout> {
        let [room, ..] = self.rooms();
        let size = (room.size() - vec2(2.0 * size::BOARD_MARGIN, 0.0)).max(vec2(1.0, 1.0));
        let room = egui::Rect::from_center_size(room.center(), size);
        Some(MatchLayout::new(self.full()?.sizes(), room))
    }
}

fn spawn_matches(mut commands: Commands, nim: NimPieces, root: Single<Entity, Added<PieceRoot>>) {
    let Some((full, left)) = nim.full().zip(nim.left()) else {
        return;
    };
    for (heap, (&size, &left)) in (0..).zip(full.sizes().iter().zip(left.sizes())) {
        for index in 0..size {
            commands.spawn((
                Matchstick { heap, index },
                Taken(index >= left),
                ChildOf(*root),
            ));
        }
    }
}

fn take_matches(
    mut commands: Commands,
    nim: NimPieces,
    mut matches: Query<(Entity, &Matchstick, &mut Taken)>,
) {
    let Some(heaps) = nim.left() else {
        return;
    };
    let allowed = heaps.rules().take.as_ref();
    for (piece, &Matchstick { heap, index }, mut taken) in &mut matches {
        let count = heaps.sizes()[heap as usize].saturating_sub(index);
        taken.set_if_neq(Taken(count == 0));
        if count > 0 && allowed.is_none_or(|counts| counts.contains(&count)) {
            commands
                .entity(piece)
                .insert(Choice(Move::Take(Take { heap, count })));
        } else {
            commands.entity(piece).remove::<Choice>();
        }
    }
}
