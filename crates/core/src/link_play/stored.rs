//! A game with a friend as it stands on this device, and what a link that arrives means for it.

use serde::{Deserialize, Serialize};

use super::{LinkGame, Person, Relation};
use crate::games::switching::solver::Marks;
use crate::store::reader::VERSION;
use crate::store::records::Shelved;
use crate::store::{Shelf, Store};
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

impl Shelved for StoredLinkGame {
    const SHELF: Shelf = Shelf::Friends;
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
    pub fn new(game: LinkGame, me: Person) -> Self {
        Self {
            version: VERSION,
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

impl Store {
    pub fn arrival(&mut self, game: &LinkGame) -> Arrival {
        let (series, round) = game.key();
        let mut known = self.records::<StoredLinkGame>();
        known.retain(|(_, it)| it.game.key().0 == series);
        let nearest = known
            .iter()
            .min_by_key(|(_, it)| it.game.key().1.abs_diff(round));
        let Some((id, known)) = nearest else {
            return Arrival::Unknown;
        };
        match game.relation_to(&known.game, known.me) {
            Relation::OtherGame => Arrival::Unknown,
            Relation::Known => Arrival::Old(*id),
            Relation::Continues => Arrival::Continues(*id),
            // Host and guest change places with each round.
            Relation::Rematch if (round - known.game.key().1) % 2 == 1 => {
                Arrival::Rematch(known.me.other())
            }
            Relation::Rematch => Arrival::Rematch(known.me),
            other => other
                .warning()
                .map_or(Arrival::Old(*id), |it| Arrival::Conflicts(*id, it)),
        }
    }

    pub fn add_link_game(&mut self, record: &StoredLinkGame, now_millis: u64) -> u32 {
        self.add_record(record, &record.game.level().title, now_millis)
    }
}
