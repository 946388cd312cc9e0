//! The buttons and keys that choose a heap and take from it.

use bevy::prelude::*;
use egui::{Key, Ui, vec2};

use super::pick::Aim;
use super::pieces::NimPieces;
use crate::app::board::{Mode, showing};
use crate::app::platform::EguiPrimaryContextPass;
use crate::app::play::Intent;
use crate::app::theme::{Button, DrawSet, Page, Surface, cells, pane, shortcut, size};
use shannon_core::games::nim::{Heaps, Take};
use shannon_core::games::{Kind, Move};
use shannon_core::text::msg;

const COUNT_KEYS: [Key; 9] = [
    Key::Num1,
    Key::Num2,
    Key::Num3,
    Key::Num4,
    Key::Num5,
    Key::Num6,
    Key::Num7,
    Key::Num8,
    Key::Num9,
];
const WIDEST_BUTTON: f32 = 124.0;
const HEAP_BUTTON: f32 = 84.0;
const GAP: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        offer_takes
            .in_set(DrawSet::BoardControls)
            .run_if(showing(Kind::Nim)),
    );
}

fn offer_takes(
    surface: Res<Surface>,
    nim: NimPieces,
    mut aim: ResMut<Aim>,
    mut intents: MessageWriter<Intent>,
) {
    let [.., strip] = nim.rooms();
    let Some((full, heaps)) = nim.full().zip(nim.left()).filter(|_| strip.is_positive()) else {
        return;
    };
    let Some(Take { heap, .. }) = aim.legal(heaps) else {
        return;
    };
    let ui = &mut Page::new(&surface, "nim").ui;
    let may_move = nim.shown.mode == Mode::Move;
    // Those of the start, so that no button moves from under the pointer.
    let largest = full.sizes().iter().copied().max().unwrap_or(0);
    let counts: Vec<u32> = full.counts(largest).take(5).collect();
    let chooser = if full.sizes().len() > 1 {
        HEAP_BUTTON + GAP
    } else {
        0.0
    };
    let width = strip
        .width()
        .min(chooser + counts.len() as f32 * WIDEST_BUTTON);
    let strip = egui::Rect::from_center_size(strip.center(), vec2(width, size::CONTROL));
    let (left, right) = strip.split_left_right_at_x(strip.left() + chooser);
    if left.is_positive() {
        let ui = &mut pane(ui, "heap", left.with_max_x(left.right() - GAP));
        choose_heap(ui, heaps, heap, &mut aim);
    }
    let mut offered = None;
    let mut pressed = (1..)
        .zip(COUNT_KEYS)
        .find(|&(_, key)| shortcut(ui, key))
        .map(|it| it.0);
    for (&count, cell) in counts.iter().zip(cells(right, counts.len(), GAP)) {
        let is_legal = may_move && count <= heaps.sizes()[heap as usize];
        let mut button = Button::new(msg!("nim-take", count = count)).enabled(is_legal);
        if cell.width() < 72.0 {
            button = button.symbol(msg!("symbol-take", count = count));
        }
        let response = button.response(&mut pane(ui, ("take", count), cell));
        if response.clicked() {
            pressed = Some(count);
        }
        if is_legal && response.hovered() {
            offered = Some(Take { heap, count });
        }
    }
    if aim.offered != offered {
        aim.offered = offered;
        surface.request_repaint();
    }
    if let Some(count) = pressed {
        intents.write(Intent::Move(Move::Take(Take { heap, count })));
    }
}

/// Each press goes on to the next heap that can be taken from.
fn choose_heap(ui: &mut Ui, heaps: &Heaps, heap: u32, aim: &mut Aim) {
    if Button::new(msg!("nim-heap", heap = heap + 1))
        .repeating()
        .show(ui)
    {
        let live = || heaps.live().map(|(heap, _)| heap);
        let next = live().find(|&other| other > heap).or(live().next());
        aim.take = next.map(|heap| Take { heap, count: 1 });
    }
}
