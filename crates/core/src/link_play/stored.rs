//! A game with a friend as it stands on this device, and what a link that arrives means for it.

use serde::{Deserialize, Serialize};

use super::{LinkGame, Person, Relation};
use crate::games::switching::solver::Marks;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredLinkGame {
    version: u32,
    /// Stored as its share code.
    pub game: LinkGame,
    pub me: Person,
    /// There is something in it that the friend has not been sent.
    #[serde(default)]
    pub is_unsent: bool,
    /// They are the player's own, and never travel.
    #[serde(default)]
    pub marks: Marks,
}

/// What a link means to this device.
#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    Unknown,
    /// It has nothing that this record lacks.
    Old(u32),
    Continues(u32),
    /// With who the player is in it.
    Rematch(Person),
    /// It would change this record, and the player must agree.
    Conflicts(u32, Message),
}

impl StoredLinkGame {
    pub(crate) const VERSION: u32 = 1;

    pub fn new(game: LinkGame, me: Person) -> Self {
        Self {
            version: Self::VERSION,
            game,
            me,
            is_unsent: false,
            marks: Marks::default(),
        }
    }

    pub fn is_my_turn(&self) -> bool {
        self.game.turn() == Some(self.me)
    }

    /// Marks are about a board, so they stay only with it.
    pub fn replace_game(&mut self, game: LinkGame) {
        if !game.level().start.is_same_game(&self.game.level().start) {
            self.marks = Marks::default();
        }
        (self.game, self.is_unsent) = (game, false);
    }
}

impl Arrival {
    /// `known` are the games on this device, each with its id.
    pub(crate) fn of(game: &LinkGame, mut known: Vec<(u32, StoredLinkGame)>) -> Self {
        let (series, round) = game.key();
        known.retain(|(_, it)| it.game.key().0 == series);
        let nearest = known
            .iter()
            .min_by_key(|(_, it)| it.game.key().1.abs_diff(round));
        let Some((id, known)) = nearest else {
            return Self::Unknown;
        };
        match game.relation_to(&known.game, known.me) {
            Relation::OtherGame => Self::Unknown,
            Relation::Known => Self::Old(*id),
            Relation::Continues => Self::Continues(*id),
            // Host and guest change places with each round.
            Relation::Rematch if (round - known.game.key().1) % 2 == 1 => {
                Self::Rematch(known.me.other())
            }
            Relation::Rematch => Self::Rematch(known.me),
            other => other
                .warning()
                .map_or(Self::Old(*id), |it| Self::Conflicts(*id, it)),
        }
    }
}
