//! Finds the take that the input means.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use egui::Vec2;

use super::pieces::NimPieces;
use crate::app::board::{
    BoardInput, BoardSet, Choice, Hovered, Marker, Mode, Picked, PieceRoot, Selected, Stroke,
    reset, showing,
};
use shannon_core::games::nim::{Heaps, Take};
use shannon_core::games::{Kind, Move};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>().add_systems(
        Update,
        (
            (hover_matches, pick_matches, select_by_arrows)
                .chain()
                .in_set(BoardSet::Pick),
            reset::<Aim>
                .in_set(BoardSet::Lay)
                .run_if(any_match_filter::<Added<PieceRoot>>),
        )
            .run_if(showing(Kind::Nim)),
    );
}

#[derive(Resource, Default)]
pub(super) struct Aim {
    /// The take that the player last pointed at. Its heap is the one that the buttons take from.
    pub(super) take: Option<Take>,
    /// The take whose button the pointer is on.
    pub(super) offered: Option<Take>,
}

impl Aim {
    /// The take itself where it is still legal, else one from the same heap, else any.
    pub(super) fn legal(&self, heaps: &Heaps) -> Option<Take> {
        legal_near(heaps, self.take.unwrap_or(Take { heap: 0, count: 0 }))
    }
}

fn legal_near(heaps: &Heaps, wanted: Take) -> Option<Take> {
    let (heap, size) = heaps
        .live()
        .min_by_key(|(heap, _)| heap.abs_diff(wanted.heap))?;
    let count = heaps
        .counts(size)
        .min_by_key(|count| count.abs_diff(wanted.count))?;
    Some(Take { heap, count })
}

#[derive(SystemParam)]
struct Takes<'w, 's> {
    input: Res<'w, BoardInput>,
    nim: NimPieces<'w>,
    choices: Query<'w, 's, (Entity, &'static Choice)>,
}

impl Takes<'_, '_> {
    /// A finger can slide along a heap to lift more matches or fewer, and off it to take none.
    fn of_stroke(&self, stroke: Stroke) -> Option<Take> {
        if self.nim.shown.mode != Mode::Move || stroke.is_secondary {
            return None;
        }
        let (layout, heaps) = (self.nim.layout()?, self.nim.left()?);
        let pressed = layout.take_at(heaps, stroke.from)?;
        if stroke.is_drag {
            layout.take_at(heaps, stroke.to)
        } else {
            Some(pressed)
        }
    }

    fn piece(&self, take: Option<Take>) -> Option<Entity> {
        let wanted = Choice(Move::Take(take?));
        let (piece, _) = self.choices.iter().find(|(_, choice)| **choice == wanted)?;
        Some(piece)
    }
}

fn hover_matches(takes: Takes, mut aim: ResMut<Aim>, mut hovered: Marker<Hovered>) {
    let stroke = takes.input.intended(&takes.nim.viewport);
    let take = stroke.and_then(|stroke| takes.of_stroke(stroke));
    if take.is_some() && !takes.input.by_keys {
        aim.take = take;
    }
    hovered.move_to(takes.piece(take.or(aim.offered)));
}

fn pick_matches(takes: Takes, mut picks: MessageWriter<Picked>) {
    for &stroke in &takes.input.this_frame.strokes {
        picks.write_batch(takes.piece(takes.of_stroke(stroke)).map(Picked));
    }
}

fn select_by_arrows(takes: Takes, mut aim: ResMut<Aim>, mut selected: Marker<Selected>) {
    let Some(heaps) = takes.nim.left() else {
        return;
    };
    for direction in takes.input.arrows() {
        aim.take = match (aim.take, aim.legal(heaps)) {
            (Some(_), Some(take)) => stepped(heaps, take, direction),
            (_, first) => first,
        };
    }
    let is_shown = aim.take.is_some() && takes.input.by_keys;
    selected.move_to(takes.piece(aim.legal(heaps).filter(|_| is_shown)));
}

/// Left lifts more matches and right fewer; up and down change the heap.
fn stepped(heaps: &Heaps, Take { heap, count }: Take, direction: Vec2) -> Option<Take> {
    let mut counts = heaps.counts(heaps.sizes()[heap as usize]);
    let mut live = heaps.live().map(|(heap, _)| heap);
    let mut wanted = Take { heap, count };
    if direction == Vec2::LEFT {
        wanted.count = counts.find(|&it| it > count).unwrap_or(count);
    } else if direction == Vec2::RIGHT {
        wanted.count = counts.take_while(|&it| it < count).last().unwrap_or(count);
    } else if direction == Vec2::DOWN {
        wanted.heap = live.find(|&it| it > heap).unwrap_or(heap);
    } else {
        wanted.heap = live.take_while(|&it| it < heap).last().unwrap_or(heap);
    }
    legal_near(heaps, wanted)
}
