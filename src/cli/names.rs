//! Flags whose value is one of a list of named things.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// For `value_parser`: lists the names in the help, and suggests one for a misspelling.
pub(super) fn one_of<T: Clone + Send + Sync + 'static>(
    all: Vec<T>,
    name: fn(&T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(all.iter().map(name));
    names.try_map(move |given: String| {
        let found = all.iter().find(|&it| name(it) == given);
        found.cloned().ok_or("no such name")
    })
}
