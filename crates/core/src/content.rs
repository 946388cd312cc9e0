//! The translations and the shipped levels. The program embeds them and hands them over, so that
//! the core can be packaged alone, and a new sentence or level does not recompile it.

use std::sync::OnceLock;

use include_dir::Dir;

pub struct Content {
    /// A folder of Fluent files for each language.
    pub text: Dir<'static>,
    pub levels: Dir<'static>,
}

static CONTENT: OnceLock<&'static Content> = OnceLock::new();

/// Call it before any message is worded or any shipped level is asked for.
pub fn install(content: &'static Content) {
    CONTENT.get_or_init(|| content);
}

#[cfg(not(test))]
pub(crate) fn content() -> &'static Content {
    CONTENT.get().expect("content::install comes first")
}

#[cfg(test)]
pub(crate) fn content() -> &'static Content {
    static OF_THE_REPOSITORY: Content = Content {
        text: include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../assets/text"),
        levels: include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../levels"),
    };
    &OF_THE_REPOSITORY
}
