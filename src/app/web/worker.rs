//! The entry of a worker, which runs this same module without Bevy.

use wasm_bindgen::prelude::*;

use crate::app::requests;
use shannon_core::cancel::Control;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    fn reportProgress(done: f32);
}

/// Answers the request of this name. Both are RON.
#[wasm_bindgen]
pub fn serve(name: &str, request: &str) -> Result<String, JsError> {
    super::report_panics();
    crate::content::install();
    let control = Control::reporting_to(reportProgress);
    Ok(requests::serve(name, request, &control)?)
}
