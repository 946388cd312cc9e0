//! Draws egui's triangles on the canvas with WebGL 2.

use std::sync::Arc;

use bevy::camera::RenderTargetInfo;
use bevy::prelude::*;
use bevy_egui::egui::epaint::{ImageDelta, TextureAtlas};
use bevy_egui::egui::{Context, TextureId};
use bevy_egui::{EguiOutput, EguiPostUpdateSet, EguiRenderOutput};
use egui_glow::{Painter, glow};
use wasm_bindgen::prelude::*;
use web_sys::WebGl2RenderingContext;

use crate::app::theme::{Surface, Themed};

#[wasm_bindgen(js_namespace = ["host", "canvas"])]
extern "C" {
    fn context() -> WebGl2RenderingContext;
    /// Rises whenever the browser gives a lost context back, and is `None` while it is lost.
    fn generation() -> Option<u32>;
    /// Sizes the canvas to the page, and gives its pixels to a point.
    fn fit() -> f32;
}

pub(super) fn plugin(app: &mut App) {
    app.insert_non_send(GlPainter::default())
        .add_systems(Startup, spawn_camera)
        .add_systems(First, fit_camera)
        .add_systems(PostUpdate, paint.after(EguiPostUpdateSet::ProcessOutput));
}

/// The painter, with the generation of the context that it was made for.
#[derive(Default)]
struct GlPainter(Option<(u32, Painter)>);

/// bevy_egui hangs its context on a camera, and takes the size of the page from it.
fn spawn_camera(mut commands: Commands) {
    commands.spawn((Name::new("Camera"), Camera::default()));
}

fn fit_camera(mut camera: Single<&mut Camera>) {
    let (scale_factor, gl) = (fit(), context());
    if !gl.is_context_lost() {
        let size = IVec2::new(gl.drawing_buffer_width(), gl.drawing_buffer_height());
        camera.computed.target_info = Some(RenderTargetInfo {
            physical_size: size.as_uvec2(),
            scale_factor,
        });
    }
}

fn paint(
    mut gl_painter: NonSendMut<GlPainter>,
    frame: Single<(&Camera, &EguiOutput, &mut EguiRenderOutput)>,
    surface: Res<Surface>,
) {
    let (camera, output, mut shapes) = frame.into_inner();
    let shapes = &mut *shapes;
    let (Some(current), Some(size)) = (generation(), camera.physical_target_size()) else {
        shapes.textures_delta.clear();
        return;
    };
    gl_painter.0.take_if(|(made_for, _)| *made_for != current);
    let (_, painter) = gl_painter
        .0
        .get_or_insert_with(|| (current, new_painter(&surface)));
    let paper = surface.palette().paper.to_normalized_gamma_f32();
    painter.clear(size.to_array(), paper);
    painter.paint_and_update_textures(
        size.to_array(),
        output.pixels_per_point,
        &shapes.paint_jobs,
        &mut shapes.textures_delta,
    );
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
