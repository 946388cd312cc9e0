//! A link as a QR code.

use egui::emath::GuiRounding;
use egui::{Color32, Mesh, Rect, Sense, Ui, Vec2, WidgetType, vec2};
use qrcode::{Color, EcLevel, QrCode};

use crate::app::theme::{announce, size};
use shannon_core::text::msg;

/// Squares along a side. A denser code cannot be scanned from a screen at this size.
const WIDEST: usize = 117;
/// The blank squares that a scanner needs on each side.
const QUIET: usize = 4;

pub(super) struct Qr(QrCode);

impl Qr {
    /// `None` for a link that is too long.
    pub(super) fn of(link: &str) -> Option<Self> {
        let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
        (code.width() <= WIDEST).then_some(Self(code))
    }

    /// Black on white in either theme, and on whole pixels, as scanners want it.
    pub(super) fn show(&self, ui: &mut Ui, side: f32) {
        let (line, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover());
        announce(&response, WidgetType::Image, &msg!("share-qr"));
        let (width, pixels) = (self.0.width(), ui.pixels_per_point());
        let square = (side * pixels / (width + 2 * QUIET) as f32)
            .floor()
            .max(1.0)
            / pixels;
        let corner = line.center() - Vec2::splat(square * width as f32 / 2.0);
        let corner = corner.round_to_pixels(pixels);
        let mut mesh = Mesh::default();
        for (index, colour) in self.0.to_colors().into_iter().enumerate() {
            if colour == Color::Dark {
                let at = corner + square * vec2((index % width) as f32, (index / width) as f32);
                mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(square)), Color32::BLACK);
            }
        }
        let paper = Rect::from_center_size(line.center(), Vec2::splat(side));
        ui.painter()
            .rect_filled(paper, size::CORNER, Color32::WHITE);
        ui.painter().add(mesh);
    }
}
