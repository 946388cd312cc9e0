//! Reads the mouse, fingers and keys as one hand over the board.

use bevy::prelude::*;
use egui::{Event, Key, MouseWheelUnit, PointerButton, Pos2, Rect, TouchPhase, Vec2};

use super::BoardViewport;
use crate::app::input::{Attention, InputSet};
use crate::app::platform::EguiInput;
use crate::app::theme::size;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardInput>()
        .add_systems(PreUpdate, read_input.in_set(InputSet::Read));
}

#[derive(Resource, Default)]
pub(crate) struct BoardInput {
    /// The pointer or the finger, wherever it is.
    pointer: Option<Pos2>,
    fingers: Vec<Finger>,
    /// Where the board lay when the press began.
    pressed_on: Option<Rect>,
    /// The press that is going on.
    pub(crate) held: Option<Stroke>,
    /// The keys were used on the board after the pointer was.
    pub(crate) by_keys: bool,
    pub(crate) by_touch: bool,
    /// A tool has hold of a piece, so the press does not pan.
    pub(crate) is_carrying: bool,
    pub(crate) this_frame: Gestures,
}

struct Finger {
    id: u64,
    at: Pos2,
    began_on_board: bool,
}

#[derive(Default)]
pub(crate) struct Gestures {
    pub(crate) pressed_at: Option<Pos2>,
    pub(crate) strokes: Vec<Stroke>,
    pub(crate) keys: Vec<BoardKey>,
    /// Of one finger or button that has gone beyond a slip.
    pub(crate) drag: Vec2,
    /// The same movement step by step, where it is not by the secondary button.
    pub(crate) trail: Vec<[Pos2; 2]>,
    /// Of two fingers.
    pub(crate) pan: Vec2,
    /// Each factor, with the point that stays in place. The keys have none.
    pub(crate) zooms: Vec<(f32, Option<Pos2>)>,
}

/// From a press to where it is now, or was let go.
#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub(crate) from: Pos2,
    pub(crate) to: Pos2,
    /// It has been farther from its start than a slip of the input.
    pub(crate) is_drag: bool,
    pub(crate) is_secondary: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum BoardKey {
    Arrow(Vec2),
    Confirm,
    Delete,
}

impl BoardInput {
    pub(crate) fn reach(&self) -> f32 {
        if self.by_touch {
            size::FINGER_REACH
        } else {
            size::REACH
        }
    }

    /// The stroke that letting go or clicking now would make. A preview shows what it would pick.
    pub(crate) fn intended(&self, viewport: &BoardViewport) -> Option<Stroke> {
        let hovering = self
            .pointer
            .filter(|&at| !self.by_touch && viewport.accepts(at));
        self.held.or(hovering.map(Stroke::at))
    }

    pub(crate) fn arrows(&self) -> impl Iterator<Item = Vec2> {
        self.this_frame.keys.iter().filter_map(|key| match key {
            BoardKey::Arrow(direction) => Some(*direction),
            BoardKey::Confirm | BoardKey::Delete => None,
        })
    }

    fn move_to(&mut self, at: Pos2) {
        self.pointer = Some(at);
        self.by_keys = false;
        if let Some(held) = &mut self.held {
            let last = if held.is_drag { held.to } else { held.from };
            held.is_drag |= held.from.distance(at) > size::SLIP;
            if held.is_drag {
                self.this_frame.drag += at - last;
            }
            if held.is_drag && !held.is_secondary {
                self.this_frame.trail.push([last, at]);
            }
            held.to = at;
        }
    }

    fn press(&mut self, at: Pos2, button: PointerButton, viewport: &BoardViewport) {
        self.pressed_on = Some(viewport.rect);
        self.held = Some(Stroke {
            is_secondary: button != PointerButton::Primary,
            ..Stroke::at(at)
        });
        self.this_frame.pressed_at = Some(at);
    }

    /// Then the press is no longer on what was aimed at. A tool's own words may push the board along.
    fn has_board_moved(&self, viewport: &BoardViewport) -> bool {
        self.pressed_on.is_some_and(|before| {
            let is_pushed = before.center().distance(viewport.rect.center()) > size::SLIP;
            before.width() != viewport.rect.width() || (is_pushed && !self.is_carrying)
        })
    }

    /// A second finger, wherever it lands, ends the press, and the two then zoom and pan.
    fn touch(&mut self, id: u64, phase: TouchPhase, at: Pos2, viewport: &BoardViewport) {
        let before = self.pinch();
        let known = self.fingers.iter().position(|finger| finger.id == id);
        match (phase, known) {
            (TouchPhase::Start, None) => self.fingers.push(Finger {
                id,
                at,
                began_on_board: viewport.accepts(at),
            }),
            (TouchPhase::Move, Some(index)) => self.fingers[index].at = at,
            (TouchPhase::End | TouchPhase::Cancel, Some(index)) => _ = self.fingers.remove(index),
            _ => {}
        }
        let Some((middle, span)) = self.pinch() else {
            return;
        };
        self.held = None;
        if let Some((former_middle, former_span)) = before.filter(|_| phase == TouchPhase::Move) {
            self.this_frame.pan += middle - former_middle;
            self.this_frame
                .zooms
                .push((span / former_span, Some(middle)));
        }
    }

    /// The point between two fingers, and their distance.
    fn pinch(&self) -> Option<(Pos2, f32)> {
        let [one, other, ..] = &self.fingers[..] else {
            return None;
        };
        let span = one.at.distance(other.at).max(1.0);
        (one.began_on_board || other.began_on_board).then(|| (one.at.lerp(other.at, 0.5), span))
    }

    fn wheel(&mut self, factor: f32, viewport: &BoardViewport) {
        if let Some(at) = self.pointer.filter(|&at| viewport.accepts(at)) {
            self.this_frame.zooms.push((factor, Some(at)));
        }
    }

    fn key(&mut self, key: Key, viewport: &BoardViewport) {
        const ZOOM_STEP: f32 = 1.4;
        let meant = match key {
            Key::Plus | Key::Equals => return self.this_frame.zooms.push((ZOOM_STEP, None)),
            Key::Minus => return self.this_frame.zooms.push((1.0 / ZOOM_STEP, None)),
            Key::Tab => return self.by_keys = false,
            _ if !viewport.has_focus => return,
            Key::ArrowLeft => BoardKey::Arrow(Vec2::LEFT),
            Key::ArrowRight => BoardKey::Arrow(Vec2::RIGHT),
            Key::ArrowUp => BoardKey::Arrow(Vec2::UP),
            Key::ArrowDown => BoardKey::Arrow(Vec2::DOWN),
            Key::Enter | Key::Space => BoardKey::Confirm,
            Key::Delete => BoardKey::Delete,
            _ => return,
        };
        // What is selected is hidden while the pointer leads, so the first Enter only shows it.
        if self.by_keys || matches!(meant, BoardKey::Arrow(_)) {
            self.this_frame.keys.push(meant);
        }
        self.by_keys = true;
    }
}

impl Stroke {
    fn at(at: Pos2) -> Self {
        Self {
            from: at,
            to: at,
            is_drag: false,
            is_secondary: false,
        }
    }
}

fn read_input(
    input: Single<&EguiInput>,
    viewport: Res<BoardViewport>,
    attention: Res<Attention>,
    mut board_input: ResMut<BoardInput>,
) {
    board_input.this_frame = Gestures::default();
    board_input.by_touch = attention.by_touch;
    if viewport.is_covered || board_input.has_board_moved(&viewport) {
        board_input.held = None;
    }
    for event in &input.events {
        match *event {
            Event::PointerMoved(at) => board_input.move_to(at),
            Event::PointerButton {
                pos,
                button,
                pressed,
                ..
            } => {
                board_input.move_to(pos);
                if !pressed {
                    let finished = board_input.held.take();
                    board_input.this_frame.strokes.extend(finished);
                } else if viewport.accepts(pos) && board_input.pinch().is_none() {
                    board_input.press(pos, button, &viewport);
                }
            }
            Event::PointerGone => {
                board_input.pointer = None;
                board_input.held = None;
            }
            Event::Touch { id, phase, pos, .. } => board_input.touch(id.0, phase, pos, &viewport),
            Event::MouseWheel { unit, delta, .. } => {
                let notches = match unit {
                    MouseWheelUnit::Point => delta.y / 60.0,
                    MouseWheelUnit::Line | MouseWheelUnit::Page => delta.y,
                };
                board_input.wheel(1.2_f32.powf(notches), &viewport);
            }
            Event::Zoom(factor) => board_input.wheel(factor, &viewport),
            Event::Key {
                key, pressed: true, ..
            } if viewport.takes_keys => board_input.key(key, &viewport),
            _ => {}
        }
    }
}
