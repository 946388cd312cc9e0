//! Without a display or any way to draw, Bevy can only panic. A player gets a sentence instead.

use shannon_core::text::{Language, msg};

pub(super) fn explain_failures_to_start(language: Language) {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let cause = panic.payload_as_str().unwrap_or_default();
        let lacks_graphics = ["Unable to find a GPU", "Failed to create wgpu surface"];
        let sentence = if cause.contains("Failed to build event loop") {
            msg!("no-display")
        } else if lacks_graphics.iter().any(|words| cause.contains(words)) {
            msg!("no-graphics")
        } else {
            return usual(panic);
        };
        eprintln!("{}", sentence.said_in(language));
        std::process::exit(1);
    }));
}
