//! The game in a browser. The scripts in `web/src` offer the page as the global `host`.

mod canvas;
mod frame;
mod inbox;
mod input;
mod lettering;
mod mirror;
mod page;
mod speaker;
mod storage;

use std::sync::Arc;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimePlugin;
use wasm_bindgen::prelude::*;

use super::platform::{Host, SystemLook};
use super::{address, data};

pub(super) use frame::run;
pub(super) use lettering::can_draw;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn reportPanic(cause: &str);
}

/// The game's own plugins are added after these.
pub(super) fn app(site: String, has_share_sheet: bool) -> App {
    std::panic::set_hook(Box::new(|panic| reportPanic(&panic.to_string())));
    let mut app = App::new();
    data::open(&mut app, Arc::new(storage::BrowserStorage));
    app.insert_resource(Host {
        site: Some(site),
        can_quit: false,
        has_share_sheet,
        may_lose_files: true,
    })
    .insert_resource(SystemLook::read())
    .add_plugins((TimePlugin, StatesPlugin))
    .add_plugins((
        frame::plugin,
        address::plugin,
        canvas::plugin,
        inbox::plugin,
        lettering::plugin,
        mirror::plugin,
        page::plugin,
        speaker::plugin,
    ));
    app
}
