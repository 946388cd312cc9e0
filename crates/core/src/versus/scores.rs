//! The scores of Other games. Each is of a pairing: a kind of game and two players, whichever sides they hold.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::{Kind, Side};
use crate::level::Seat;
use crate::level::file::seat_name;
use crate::merge::{Merge, Stamp, keep_greater};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Scores {
    /// By their names on the shelf. A deleted game still counts.
    games: BTreeMap<String, Game>,
    /// When each pairing's score was last reset.
    resets: BTreeMap<String, Stamp>,
}

/// A pairing, and which way round its players sit.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Seating {
    name: String,
    /// Red is the second of the players in the name.
    pub(super) is_swapped: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Game {
    seating: Seating,
    won: Option<(Stamp, Side)>,
}

impl Seating {
    /// `is_swapped` matters only for two players who are alike, such as two people.
    pub(super) fn new(kind: Kind, seats: [Seat; 2], is_swapped: bool) -> Self {
        let [red, green] = seats.map(seat_name);
        Self {
            name: format!("{} {} {}", kind.name(), red.min(green), red.max(green)),
            is_swapped: if red == green {
                is_swapped
            } else {
                red > green
            },
        }
    }
}

/// A game's first result stands.
impl Merge for Game {
    fn merge(&mut self, other: &Self) {
        keep_greater(self, other, |it| (it.won.map(Reverse), it.seating.clone()));
    }
}

impl Merge for Scores {
    fn merge(&mut self, other: &Self) {
        Merge::merge(&mut self.games, &other.games);
        Merge::merge(&mut self.resets, &other.resets);
    }
}

impl Scores {
    pub(super) fn seating_of(&self, game: &str) -> Option<&Seating> {
        self.games.get(game).map(|it| &it.seating)
    }

    /// A game stays in the pairing that it was first entered in.
    pub(super) fn enter(&mut self, game: &str, seating: Seating) {
        let entered = self.games.entry(game.to_owned());
        entered.or_insert(Game { seating, won: None });
    }

    pub(super) fn count(&mut self, game: &str, winner: Side) {
        if let Some(game) = self.games.get_mut(game) {
            let reset = self.resets.get(&game.seating.name).copied();
            game.won
                .get_or_insert((reset.unwrap_or_default().next(), winner));
        }
    }

    /// The games since the last reset, each with when and by which side it was won.
    fn wins<'a>(&'a self, name: &'a str) -> impl Iterator<Item = (&'a Seating, Stamp, Side)> {
        let reset = self.resets.get(name).copied().unwrap_or_default();
        let games = self
            .games
            .values()
            .filter(move |it| it.seating.name == name);
        let wins = games.filter_map(|it| it.won.map(|(at, side)| (&it.seating, at, side)));
        wins.filter(move |&(_, at, _)| at > reset)
    }

    /// The wins of those who hold Red and Green in this seating.
    pub(super) fn of(&self, seating: &Seating) -> [u32; 2] {
        let mut score = [0; 2];
        for (then, _, side) in self.wins(&seating.name) {
            let side_now = if then == seating { side } else { side.other() };
            score[side_now as usize] += 1;
        }
        score
    }

    pub(super) fn reset(&mut self, seating: &Seating) {
        if let Some(last) = self.wins(&seating.name).map(|(_, at, _)| at).max() {
            self.resets.insert(seating.name.clone(), last.next());
        }
    }

    /// A score from version 1 of the settings, which names no games.
    pub(super) fn carry_over(&mut self, seating: &Seating, score: [u32; 2]) {
        const MOST_WINS: u32 = 10_000;
        for (side, wins) in Side::BOTH.into_iter().zip(score) {
            let player = usize::from(seating.is_swapped) ^ side as usize;
            for number in 0..wins.min(MOST_WINS) {
                let (seating, won) = (seating.clone(), Some((Stamp(1), side)));
                let name = format!("{} {player} {number}", seating.name);
                self.games.insert(name, Game { seating, won });
            }
        }
    }
}
