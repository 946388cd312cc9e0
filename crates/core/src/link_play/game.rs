//! The game: its people, its history, and what may be done next.

use serde::{Deserialize, Serialize};

use crate::games::{GameState, Move, Outcome, Rules, Side};
use crate::text::person_name;

use crate::level::{Level, Record, SavedGame, Seat};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Person {
    /// Who sent the first link.
    Host,
    Guest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// The host plays this side.
    Fixed(Side),
    /// The host makes the first move, and the guest then picks a side.
    Fair,
}

/// One entry of a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Move),
    /// The guest's choice in a fair opening.
    Take(Side),
    Resign(Person),
}

/// Every action in it was allowed when it was done.
#[derive(Clone, Debug, PartialEq)]
pub struct LinkGame {
    id: u32,
    /// From 1. A rematch keeps the id, and is the next round.
    round: u32,
    /// The host's and the guest's, which is empty until the guest gives it.
    names: [String; 2],
    opening: Opening,
    actions: Vec<Action>,
    /// The level, and the moves among the actions.
    game: SavedGame,
    state: GameState,
}

impl Person {
    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

impl LinkGame {
    pub fn new(
        id: u32,
        round: u32,
        host: &str,
        opening: Opening,
        level: &Level,
    ) -> Result<Self, Message> {
        if level.start.outcome().is_some() {
            return Err(msg!("game-is-over"));
        }
        Ok(Self {
            id,
            round,
            names: [person_name(host)?, String::new()],
            opening,
            actions: Vec::new(),
            game: Level::new(level.title.clone(), level.start.clone()).into(),
            state: level.start.clone(),
        })
    }

    /// The id and the round, which together name one game.
    pub fn key(&self) -> (u32, u32) {
        (self.id, self.round)
    }

    pub fn level(&self) -> &Level {
        &self.game.level
    }

    pub fn state(&self) -> &GameState {
        &self.state
    }

    pub fn opening(&self) -> Opening {
        self.opening
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub fn name(&self, person: Person) -> &str {
        &self.names[person as usize]
    }

    /// Who goes by this name, in whatever case it is typed. Where that is both, the exact spelling
    /// decides, and then the turn.
    pub fn person_named(&self, name: &str) -> Option<Person> {
        let is_called = |&it: &Person| self.name(it).to_lowercase() == name.to_lowercase();
        let people = [Person::Guest, Person::Host].into_iter().filter(is_called);
        people.max_by_key(|&it| (self.name(it) == name, self.turn() == Some(it)))
    }

    /// The guest gives a name, which must not be the host's.
    pub fn join(&mut self, name: &str) -> Result<(), Message> {
        if self.person_named(&person_name(name)?) == Some(Person::Host) {
            return Err(msg!("friend-name-taken", name = self.name(Person::Host)));
        }
        self.name_guest(name)
    }

    pub(super) fn name_guest(&mut self, name: &str) -> Result<(), Message> {
        self.names[Person::Guest as usize] = person_name(name)?;
        Ok(())
    }

    /// For a board or a replay.
    pub fn game(&self) -> SavedGame {
        let name = |side| self.player_of(side).map_or("", |person| self.name(person));
        let record = Record {
            names: Side::BOTH.map(|side| name(side).to_owned()),
            ..Record::new([Seat::Human; 2])
        };
        SavedGame {
            record: Some(record),
            ..self.game.clone()
        }
    }

    /// `None` in a fair opening until the guest has chosen.
    pub fn player_of(&self, side: Side) -> Option<Person> {
        let hosts_side = match self.opening {
            Opening::Fixed(side) => side,
            Opening::Fair => self.taken()?.other(),
        };
        Some(if side == hosts_side {
            Person::Host
        } else {
            Person::Guest
        })
    }

    /// The side that the guest picked in a fair opening.
    pub fn taken(&self) -> Option<Side> {
        match self.actions.get(1) {
            Some(&Action::Take(side)) => Some(side),
            _ => None,
        }
    }

    pub fn awaits_a_side(&self) -> bool {
        self.opening == Opening::Fair && matches!(self.actions[..], [Action::Move(_)])
    }

    pub fn resigned(&self) -> Option<Person> {
        match self.actions.last() {
            Some(&Action::Resign(person)) => Some(person),
            _ => None,
        }
    }

    /// Of two records of one game, the one that ranks higher stands. A resignation outranks any move
    /// that crossed it on the way, and the earlier of two resignations outranks the later.
    pub(super) fn rank(&self) -> (bool, i64, bool) {
        let length = self.actions.len() as i64;
        match self.resigned() {
            Some(person) => (true, -length, person == Person::Host),
            None => (false, length, false),
        }
    }

    /// `None` once the game is over. Hints and the review should wait for that.
    pub fn turn(&self) -> Option<Person> {
        if self.awaits_a_side() {
            return Some(Person::Guest);
        }
        if self.resigned().is_some() || self.state.outcome().is_some() {
            return None;
        }
        self.player_of(self.state.to_move()).or(Some(Person::Host))
    }

    /// `None` in a draw too.
    pub fn winner(&self) -> Option<Person> {
        match (self.resigned(), self.state.outcome()) {
            (Some(loser), _) => Some(loser.other()),
            (None, Some(Outcome::Win(side))) => self.player_of(side),
            (None, Some(Outcome::Draw) | None) => None,
        }
    }

    /// A move or a choice is made by whoever has the turn. Either person may resign.
    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        if self.turn().is_none() {
            return Err(msg!("game-is-over"));
        }
        match action {
            Action::Move(_) if self.awaits_a_side() => return Err(msg!("friend-side-first")),
            Action::Take(_) if !self.awaits_a_side() => return Err(msg!("friend-no-side-to-take")),
            Action::Move(choice) => {
                self.state.play(choice)?;
                self.game.moves.push(choice);
            }
            Action::Take(_) | Action::Resign(_) => {}
        }
        self.actions.push(action);
        Ok(())
    }

    /// The same board with the parts exchanged: the guest hosts, on the same terms.
    pub fn rematch(&self) -> Result<Self, Message> {
        if self.turn().is_some() {
            return Err(msg!("friend-not-over"));
        }
        let (round, [host, guest]) = (self.round.saturating_add(1), &self.names);
        let mut next = Self::new(self.id, round, guest, self.opening, &self.game.level)?;
        next.name_guest(host)?;
        Ok(next)
    }
}
