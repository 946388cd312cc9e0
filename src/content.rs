//! Embeds the translations and the shipped levels.

use include_dir::include_dir;
use shannon_core::content::{self, Content};

static CONTENT: Content = Content {
    text: include_dir!("$CARGO_MANIFEST_DIR/assets/text"),
    levels: include_dir!("$CARGO_MANIFEST_DIR/levels"),
};

/// Every way into the program calls this first. Tests have no common way in, so there it runs at load.
#[cfg_attr(test, ctor::ctor(unsafe))]
pub(crate) fn install() {
    content::install(&CONTENT);
}
