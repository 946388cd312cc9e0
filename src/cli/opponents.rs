//! Opponents as the values of flags.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::output::Failure;
use shannon_core::games::{Kind, Opponent};

/// For `value_parser`: lists the names in the help, and suggests one for a misspelling.
pub(super) fn by_name() -> impl TypedValueParser<Value = Opponent> {
    PossibleValuesParser::new(Opponent::all().into_iter().map(Opponent::name))
        .try_map(|name| Opponent::from_name(&name).ok_or("no such opponent"))
}

pub(super) fn check_plays(opponent: Opponent, kind: Kind) -> Result<(), Failure> {
    let able = Opponent::for_kind(kind);
    if able.contains(&opponent) {
        return Ok(());
    }
    let names: Vec<&str> = able.iter().map(|it| it.name()).collect();
    Err(Failure::Input(format!(
        "`{}` does not play {} games; choose from {}",
        opponent.name(),
        kind.name(),
        names.join(", ")
    )))
}
