//! Draws egui's triangles on the canvas with WebGL 2.

use std::sync::Arc;

use bevy::prelude::*;
use egui::epaint::{ImageDelta, TextureAtlas};
use egui::{Context, CursorIcon, Pos2, Rect, TextureId, ViewportId, vec2};
use egui_glow::{Painter, glow};
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

use super::frame::{DrawingPass, Drawn};
use crate::app::platform::EguiInput;
use crate::app::theme::{Surface, Themed};

#[wasm_bindgen(js_namespace = ["host", "canvas"])]
extern "C" {
    fn context() -> WebGl2RenderingContext;
    /// Rises whenever the browser gives a lost context back, and is `None` while it is lost.
    fn generation() -> Option<u32>;
    /// Sizes the canvas to the page, and gives its pixels to a point.
    fn fit() -> f32;
    fn showCursor(name: &str);
}

pub(super) fn plugin(app: &mut App) {
    app.insert_non_send(GlPainter::default())
        .init_resource::<CanvasPixels>()
        .add_systems(First, fit_page)
        .add_systems(PostUpdate, (paint, show_cursor).after(DrawingPass));
}

#[derive(Resource, Default)]
struct CanvasPixels([u32; 2]);

/// The painter, with the generation of the context that it was made for.
#[derive(Default)]
struct GlPainter(Option<(u32, Painter)>);

fn fit_page(
    mut input: Single<&mut EguiInput>,
    surface: Res<Surface>,
    mut pixels: ResMut<CanvasPixels>,
) {
    let (ratio, gl) = (fit(), context());
    if !gl.is_context_lost() {
        pixels.0 = [gl.drawing_buffer_width(), gl.drawing_buffer_height()].map(|it| it as u32);
    }
    let size = vec2(pixels.0[0] as f32, pixels.0[1] as f32) / (ratio * surface.zoom_factor());
    input.screen_rect = Some(Rect::from_min_size(Pos2::ZERO, size));
    let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
    viewport.native_pixels_per_point = Some(ratio);
}

fn paint(
    mut gl_painter: NonSendMut<GlPainter>,
    mut drawn: ResMut<Drawn>,
    pixels: Res<CanvasPixels>,
    surface: Res<Surface>,
) {
    let Some(current) = generation() else {
        return drawn.textures_delta.clear();
    };
    gl_painter.0.take_if(|(made_for, _)| *made_for != current);
    let (_, painter) = gl_painter
        .0
        .get_or_insert_with(|| (current, new_painter(&surface)));
    let scale = drawn.pixels_per_point;
    let triangles = surface.tessellate(std::mem::take(&mut drawn.shapes), scale);
    painter.clear(pixels.0, surface.palette().paper.to_normalized_gamma_f32());
    painter.paint_and_update_textures(pixels.0, scale, &triangles, &mut drawn.textures_delta);
}

fn show_cursor(drawn: Res<Drawn>, mut shown: Local<CursorIcon>) {
    let icon = drawn.platform_output.cursor_icon;
    if std::mem::replace(&mut *shown, icon) != icon {
        showCursor(match icon {
            CursorIcon::PointingHand => "pointer",
            CursorIcon::Text => "text",
            CursorIcon::Crosshair => "crosshair",
            CursorIcon::Grab => "grab",
            CursorIcon::Grabbing => "grabbing",
            _ => "default",
        });
    }
}

/// It is given all the glyphs so far, since egui sends each only once.
fn new_painter(egui: &Context) -> Painter {
    #[expect(clippy::arc_with_non_send_sync, reason = "the painter asks for one")]
    let gl = Arc::new(glow::Context::from_webgl2_context(context()));
    let mut painter = Painter::new(gl, "", None, false).expect("WebGL 2 compiles egui's shaders");
    let glyphs = egui.fonts(|fonts| fonts.image());
    let whole = ImageDelta::full(glyphs, TextureAtlas::texture_options());
    painter.set_texture(TextureId::default(), &whole);
    painter
}
