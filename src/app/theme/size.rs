//! Sizes in points, and times in seconds.

use egui::{Vec2, vec2};

/// Every screen is laid out to fit this, either way up. Only a smaller window scales it down.
pub(crate) const SMALLEST_PAGE: Vec2 = vec2(360.0, 640.0);
pub(crate) const ROOMY_PAGE: Vec2 = vec2(900.0, 600.0);
#[cfg(not(target_family = "wasm"))]
pub(crate) const USUAL_PAGE: Vec2 = vec2(1280.0, 800.0);

pub(crate) const MARGIN: f32 = 24.0;
pub(crate) const TIGHT_MARGIN: f32 = 10.0;
pub(crate) const GAP: f32 = 8.0;
pub(crate) const PADDING: f32 = 14.0;
pub(crate) const CORNER: f32 = 11.0;
pub(crate) const RULE: f32 = 1.0;
pub(crate) const RIM: f32 = 2.0;

/// A finger needs this much either way.
pub(crate) const CONTROL: f32 = 44.0;
pub(crate) const SMALLEST_TEXT: f32 = 14.0;
/// One line of text, with its leading.
pub(crate) const LINE: f32 = 22.0;
pub(crate) const PANEL: f32 = 328.0;
pub(crate) const TIGHT_PANEL: f32 = 304.0;
/// Buttons and text are no wider than this, however wide a tall window is.
pub(crate) const COLUMN: f32 = 560.0;
pub(crate) const DIALOG: f32 = 440.0;
pub(crate) const WIDE_DIALOG: f32 = 720.0;
pub(crate) const STAR: f32 = 10.0;

// The board at its roomiest. On a crowded one all of these shrink together.
pub(crate) const ROOMY_EDGE: f32 = 120.0;
pub(crate) const BLACK_EDGE: f32 = 3.0;
pub(crate) const RED_EDGE: f32 = 10.0;
pub(crate) const PAINT: f32 = 7.5;
pub(crate) const GLOW: f32 = 22.0;
pub(crate) const HALO: f32 = 14.0;
pub(crate) const DOT: f32 = 1.9;
pub(crate) const DOT_STEP: f32 = 9.0;
pub(crate) const CUT_MARK: f32 = 10.0;
pub(crate) const VERTEX: f32 = 12.0;
pub(crate) const TERMINAL: f32 = 25.0;
pub(crate) const SMALLEST_TERMINAL: f32 = 12.0;
pub(crate) const BADGE: f32 = 13.0;
pub(crate) const SMALLEST_BADGE: f32 = 9.0;
pub(crate) const SHORE: f32 = 12.0;
pub(crate) const ISLAND: f32 = 30.0;
pub(crate) const BOARD_MARGIN: f32 = 28.0;

/// How far from a piece the pointer still picks it, and a finger.
pub(crate) const REACH: f32 = 20.0;
pub(crate) const FINGER_REACH: f32 = 26.0;
/// A press that travels farther is a drag, wherever there is something to drag.
pub(crate) const SLIP: f32 = 16.0;

pub(crate) const MATCH_HEIGHT: f32 = 215.0;
pub(crate) const MATCH_PITCH: f32 = 38.0;

/// "A wins" beside a final situation.
pub(crate) const RESULT_LABEL: f32 = 92.0;

pub(crate) const MOVE_SECONDS: f32 = 0.15;
pub(crate) const COLLAPSE_SECONDS: f32 = 0.6;
pub(crate) const WALL_SECONDS: f32 = 0.35;
pub(crate) const TIE_SECONDS: f32 = 0.45;
pub(crate) const SHAKE_SECONDS: f32 = 0.45;
pub(crate) const FINISH_SECONDS: f32 = 1.4;
pub(crate) const FLOW_SECONDS: f32 = 6.0;
pub(crate) const NOTICE_SECONDS: f32 = 3.5;

/// The height of this many rows of controls.
pub(crate) fn rows(count: usize) -> f32 {
    (count as f32 * (CONTROL + GAP) - GAP).max(0.0)
}
