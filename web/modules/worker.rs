//! The workers' module: the core, with no engine.

use include_dir::include_dir;
use shannon_core::cancel::Control;
use shannon_core::content::{self, Content};
use shannon_core::requests;
use wasm_bindgen::prelude::*;

static CONTENT: Content = Content {
    text: include_dir!("$CARGO_MANIFEST_DIR/../../assets/text"),
    levels: include_dir!("$CARGO_MANIFEST_DIR/../../levels"),
};

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn reportProgress(done: f32);
    fn reportPanic(cause: &str);
}

#[wasm_bindgen(start)]
fn prepare() {
    std::panic::set_hook(Box::new(|panic| reportPanic(&panic.to_string())));
    content::install(&CONTENT);
}

/// Answers the request of this name. Both are RON.
#[wasm_bindgen]
pub fn serve(name: &str, request: &str) -> Result<String, JsError> {
    let control = Control::reporting_to(reportProgress);
    Ok(requests::serve(name, request, &control)?)
}
