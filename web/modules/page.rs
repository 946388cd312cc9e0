//! The page's module: the game without its slow work.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn start(site: String, typeface: Vec<u8>, has_share_sheet: bool) {
    shannon::start(site, typeface, has_share_sheet);
}
