//! One frame: the page asks for it, Bevy runs its systems, and egui's pass is among them.

use std::cell::RefCell;

use bevy::prelude::*;
use egui::FullOutput;
use wasm_bindgen::prelude::*;

use crate::app::platform::{EguiInput, EguiPrimaryContextPass, RequestRedraw, wake, wake_with};
use crate::app::theme::Surface;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn requestFrame();
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drawn>()
        .add_systems(PostUpdate, draw.in_set(DrawingPass));
    app.world_mut().spawn(EguiInput::default());
}

/// Whatever reads `Drawn` comes after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct DrawingPass;

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct Drawn(FullOutput);

thread_local! {
    static APP: RefCell<Option<App>> = RefCell::default();
}

pub(in crate::app) fn run(mut app: App) {
    wake_with(Box::new(requestFrame));
    app.finish();
    app.cleanup();
    APP.set(Some(app));
    wake();
}

/// Returns whether another frame should follow.
#[wasm_bindgen(js_name = drawFrame)]
pub fn draw_frame() -> bool {
    APP.with_borrow_mut(|app| {
        let Some(app) = app else {
            return false;
        };
        app.update();
        let world = app.world_mut();
        let requests = world
            .resource_mut::<Messages<RequestRedraw>>()
            .drain()
            .count();
        requests > 0 || world.resource::<Surface>().has_requested_repaint()
    })
}

fn draw(world: &mut World) -> Result {
    let mut input = world.query::<&mut EguiInput>().single_mut(world)?.take();
    input.time = Some(world.resource::<Time<Real>>().elapsed_secs_f64());
    let context = world.resource::<Surface>().context.clone();
    let output = context.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
    world.insert_resource(Drawn(output));
    Ok(())
}
