//! The embedded Fluent files, one folder a language.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::Dir;

use super::{Argument, Language, Message};
use crate::content::content;

pub fn sources(language: Language) -> impl Iterator<Item = &'static str> {
    let folder = content().text.get_dir(language.code()).into_iter();
    folder
        .flat_map(Dir::files)
        .filter_map(|file| file.contents_utf8())
}

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    BUNDLES[language as usize].get_or_init(|| {
        let mut bundle =
            FluentBundle::new_concurrent(language.code().parse().into_iter().collect());
        // The isolation marks would show as boxes in the window.
        bundle.set_use_isolating(false);
        for source in sources(language) {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    })
}

pub(super) fn word(message: &Message, language: Language) -> Option<String> {
    let bundle = bundle(language);
    let pattern = bundle.get_message(&message.key)?.value()?;
    let mut arguments = FluentArgs::new();
    for (name, value) in &message.arguments {
        match value {
            Argument::Number(number) => arguments.set(name.as_ref(), *number),
            Argument::Text(text) => arguments.set(name.as_ref(), text.as_str()),
            Argument::Message(inner) => arguments.set(name.as_ref(), inner.said_in(language)),
        }
    }
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{}: {errors:?}", message.key);
    Some(text.into_owned())
}
