//! The LEVEL arguments that the commands share.

use std::ffi::{OsStr, OsString};
use std::rc::Rc;

use clap::Args;

use super::advice::advised;
use super::output::{self, Failure};
use super::read_flags::ReadFlags;
use super::source::Source;
use shannon_core::import::{LoadError, ReadOptions};
use shannon_core::level::SavedGame;
use shannon_core::share::SharePayload;
use shannon_core::text::msg;

/// `LEVEL…`, for `#[command(flatten)]`.
#[derive(Args)]
pub(super) struct Levels {
    /// Files, `-` for standard input, ids or numbers of shipped levels, or share codes
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<OsString>,
    #[command(flatten)]
    flags: ReadFlags,
}

/// A single `LEVEL`, for `#[command(flatten)]`.
#[derive(Args)]
pub(super) struct OneLevel {
    /// A file, `-` for standard input, the id or number of a shipped level, or a share code
    #[arg(value_name = "LEVEL")]
    level: OsString,
    #[command(flatten)]
    flags: ReadFlags,
}

/// One position that an argument named.
pub(super) struct Input {
    /// What to call it in a message; printable. The boards of one file get `#1`, `#2` and so on.
    pub(super) name: String,
    pub(super) game: SavedGame,
    /// The set or the like that it is part of.
    pub(super) payload: Option<Rc<SharePayload>>,
    /// False for a payload's games after the first.
    pub(super) is_first_part: bool,
    /// Its file holds returned homework, and so is no teacher's own.
    pub(super) is_among_returns: bool,
    /// Its id, where it is a shipped level with no option changing it.
    pub(super) shipped: Option<String>,
    /// Whether the command has other positions too, so that prose should name this one.
    pub(super) is_one_of_many: bool,
}

impl Levels {
    /// Runs `command` on every position. A bad one is reported and does not stop the rest.
    pub(super) fn for_each(
        &self,
        command: impl FnMut(&Input) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        for_each(&self.levels, &self.flags.options()?, command)
    }

    pub(super) fn are_several(&self) -> bool {
        self.levels.len() > 1
    }

    /// Of a file with many boards or sets the first, with a notice.
    pub(super) fn first_whole(&self) -> Result<Input, Failure> {
        let mut boards = boards(&self.levels[0], &self.flags.options()?);
        let first = boards.next().unwrap_or(Err(Failure::Reported))?;
        let Some(payload) = first
            .payload
            .as_deref()
            .filter(|it| matches!(it, SharePayload::Set(_)))
        else {
            return Ok(noting_the_rest(first, boards.len()));
        };
        if boards.len() >= payload.games().len() {
            output::notice(format_args!("{}: using the first set", first.name));
        }
        Ok(first)
    }

    pub(super) fn first(&self) -> Result<Input, Failure> {
        load(&self.levels[0], &self.flags.options()?)
    }
}

impl OneLevel {
    /// Like [`Levels::for_each`]: one file may hold many boards.
    pub(super) fn for_each(
        &self,
        command: impl FnMut(&Input) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let levels = std::slice::from_ref(&self.level);
        for_each(levels, &self.flags.options()?, command)
    }

    pub(super) fn load(&self) -> Result<Input, Failure> {
        load(&self.level, &self.flags.options()?)
    }
}

/// The level that an argument names; of a file with many boards the first, with a notice.
pub(super) fn load(argument: &OsStr, options: &ReadOptions) -> Result<Input, Failure> {
    let mut boards = boards(argument, options);
    let first = boards.next().unwrap_or(Err(Failure::Reported))?;
    Ok(noting_the_rest(first, boards.len()))
}

fn noting_the_rest(first: Input, others: usize) -> Input {
    if others > 0 {
        let (name, count) = (&first.name, others + 1);
        output::notice(format_args!("{name}: using the first of {count} boards"));
    }
    first
}

/// The one payload that an argument holds, if it holds any.
pub(super) fn payload(argument: &OsStr) -> Result<Option<SharePayload>, Failure> {
    let mut payloads = Vec::new();
    for board in boards(argument, &ReadOptions::default()) {
        let input = board?;
        payloads.extend(input.payload.filter(|_| input.is_first_part));
    }
    // A chat may quote one code many times.
    payloads.dedup();
    if payloads.len() > 1 {
        return Err(msg!("several-parcels", count = payloads.len()).into());
    }
    Ok(payloads.pop().map(Rc::unwrap_or_clone))
}

fn for_each(
    arguments: &[OsString],
    options: &ReadOptions,
    mut command: impl FnMut(&Input) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut verdict = Ok(());
    for board in arguments.iter().flat_map(|it| boards(it, options)) {
        if let Ok(mut input) = board {
            input.is_one_of_many |= arguments.len() > 1;
            match command(&input) {
                Ok(()) => continue,
                Err(Failure::Input(cause)) => output::error(format!("{}: {cause}", input.name)),
                Err(Failure::Reported) => {}
                Err(fatal) => return Err(fatal),
            }
        }
        verdict = Err(Failure::Reported);
    }
    verdict
}

/// An argument's boards in order. One that was refused is reported when its turn comes.
fn boards(
    argument: &OsStr,
    options: &ReadOptions,
) -> impl ExactSizeIterator<Item = Result<Input, Failure>> + use<> {
    let source = Source::of(argument);
    let file_name = source.name();
    let shipped = match source {
        Source::Shipped(entry) if *options == ReadOptions::default() => Some(entry.id.clone()),
        _ => None,
    };
    let boards = read(&source, options);
    let is_one_of_many = boards.len() > 1;
    let is_return = |it: &Part| matches!(it.payload.as_deref(), Some(SharePayload::Submission(_)));
    let is_among_returns = boards.iter().flatten().any(is_return);
    boards.into_iter().enumerate().map(move |(index, board)| {
        let mut name = file_name.clone();
        if is_one_of_many {
            name += &format!(" #{}", index + 1);
        }
        match board {
            Ok(part) => Ok(Input {
                name,
                game: part.game,
                payload: part.payload,
                is_first_part: part.is_first,
                is_among_returns,
                shipped: shipped.clone(),
                is_one_of_many,
            }),
            Err(error) => {
                output::load_error(&name, &advised(&error));
                Err(Failure::Reported)
            }
        }
    })
}

struct Part {
    game: SavedGame,
    payload: Option<Rc<SharePayload>>,
    is_first: bool,
}

/// Prints the reader's notices.
fn read(source: &Source, options: &ReadOptions) -> Vec<Result<Part, LoadError>> {
    let loaded = match source.read(options) {
        Ok(loaded) => loaded,
        Err(error) => return vec![Err(error)],
    };
    let name = source.name();
    for notice in &loaded.notices {
        output::notice(format_args!("{name}: {notice}"));
    }
    if loaded.repeated_edges > 0 {
        let notice = msg!("parallel-edges", count = loaded.repeated_edges);
        output::notice(format_args!(
            "{name}: {notice}; `--simple` would merge them"
        ));
    }
    if let Some(format) = loaded.alternative {
        let notice = msg!("also-reads-as", format = format.name());
        let id = format.id();
        output::notice(format_args!("{name}: {notice}; give `--format {id}`"));
    }
    let alone = |game| Part {
        game,
        payload: None,
        is_first: true,
    };
    let mut parts: Vec<Part> = loaded.games.into_iter().map(alone).collect();
    for unpacked in loaded.payloads {
        let payload = Rc::new(unpacked.payload);
        for (index, part) in parts[unpacked.games].iter_mut().enumerate() {
            (part.payload, part.is_first) = (Some(payload.clone()), index == 0);
        }
    }
    let (mut boards, mut games) = (Vec::new(), parts.into_iter());
    for (number, error) in loaded.refused {
        let before = number - 1 - boards.len();
        boards.extend(games.by_ref().take(before).map(Ok));
        boards.push(Err(error));
    }
    boards.extend(games.map(Ok));
    boards
}
