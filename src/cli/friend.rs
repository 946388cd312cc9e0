//! `shannon friend`: starts a game with a friend, or answers their code with the next one.

use std::ffi::OsString;

use clap::Args;

use super::input::{load, payload};
use super::language::LanguageFlag;
use super::output::{self, Failure};
use super::read_flags::SideName;
use super::site::SiteFlag;
use super::typed;
use shannon_core::clock::now_millis;
use shannon_core::games::Rules;
use shannon_core::homework::posed;
use shannon_core::import::ReadOptions;
use shannon_core::link_play::{Action, LinkGame, Opening, Person, Relation};
use shannon_core::rng::Rng;
use shannon_core::share::SharePayload;
use shannon_core::text::person_name;
use shannon_core::text::{Message, msg};

#[derive(Args)]
pub(super) struct Arguments {
    /// A level to start a game on, or the code or link that your friend sent
    #[arg(value_name = "LEVEL|CODE")]
    source: OsString,
    /// Your name, the same all through a game
    #[arg(long, value_name = "NAME")]
    name: String,
    /// Your side in a new game [default: the one that moves first], or your pick in a fair one
    #[arg(long = "as", value_name = "SIDE", ignore_case = true)]
    side: Option<SideName>,
    /// Start the fair way: you make the first move, and your friend picks a side
    #[arg(long, conflicts_with = "side")]
    fair: bool,
    /// Your move: an edge's number, a situation's name, a count, or HEAP,COUNT
    #[arg(long = "move", value_name = "MOVE")]
    choice: Option<String>,
    /// Give up the game
    #[arg(long, conflicts_with = "choice")]
    resign: bool,
    /// After a game, offer another with the parts exchanged
    #[arg(long, conflicts_with = "resign")]
    rematch: bool,
    /// The code that you last sent; one that does not go on from it is refused
    #[arg(long, value_name = "CODE")]
    after: Option<OsString>,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    site: SiteFlag,
}

pub(super) fn run(arguments: &Arguments) -> Result<(), Failure> {
    let name = person_name(&arguments.name)?;
    let input = load(&arguments.source, &ReadOptions::default())?;
    let mut game = match input.payload.as_deref() {
        Some(SharePayload::LinkGame(game)) => resumed(LinkGame::clone(game), &name, arguments)?,
        _ if arguments.after.is_some() || arguments.rematch => {
            return Err(msg!("friend-not-a-game").into());
        }
        _ => {
            let level = posed(&input.game)?;
            let side = arguments.side.map_or(level.start.to_move(), Into::into);
            let opening = if arguments.fair {
                Opening::Fair
            } else {
                Opening::Fixed(side)
            };
            let id = Rng::new(now_millis()).seed() as u32;
            LinkGame::new(id, 1, &name, opening, &level)?
        }
    };
    let person = seat(&mut game, &name)?;
    if let Some(typed) = &arguments.choice {
        let choice = typed::choice(game.state(), typed)?;
        in_turn(&mut game, person, Action::Move(choice))?;
    }
    if arguments.resign {
        game.act(Action::Resign(person))?;
    }
    output::tell(&game.status().said_in(arguments.language.chosen()));
    let payload = SharePayload::LinkGame(Box::new(game));
    output::line(arguments.site.spelt(&payload))
}

fn resumed(mut game: LinkGame, name: &str, arguments: &Arguments) -> Result<LinkGame, Failure> {
    if arguments.fair {
        return Err(Failure::Usage(
            "--fair goes only with a new game".to_owned(),
        ));
    }
    let person = seat(&mut game, name)?;
    if let Some(code) = &arguments.after {
        let Some(SharePayload::LinkGame(known)) = payload(code)? else {
            return Err(msg!("friend-not-a-game").into());
        };
        let refusal = match game.relation_to(&known, person) {
            Relation::OtherGame => Some(msg!("friend-other-game")),
            Relation::Known => Some(msg!("friend-nothing-new")),
            relation => relation.warning(),
        };
        if let Some(refusal) = refusal {
            return Err(refusal.into());
        }
    }
    if let Some(side) = arguments.side {
        in_turn(&mut game, person, Action::Take(side.into()))?;
    }
    if arguments.rematch {
        return Ok(game.rematch()?);
    }
    Ok(game)
}

/// The first other name to open a game is the guest's.
fn seat(game: &mut LinkGame, name: &str) -> Result<Person, Message> {
    if let Some(person) = game.person_named(name) {
        return Ok(person);
    }
    match [Person::Host, Person::Guest].map(|it| game.name(it)) {
        [_, ""] => game.join(name).map(|()| Person::Guest),
        [host, guest] => Err(msg!("friend-stranger", host = host, guest = guest)),
    }
}

fn in_turn(game: &mut LinkGame, person: Person, action: Action) -> Result<(), Message> {
    if game.turn() == Some(person.other()) {
        // It may be the guest who asks, under the host's name.
        return Err(match game.name(Person::Guest) {
            "" if person == Person::Host => msg!("friend-guest-to-move", name = game.name(person)),
            _ => msg!("friend-not-your-turn"),
        });
    }
    game.act(action)
}
