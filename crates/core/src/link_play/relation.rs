//! Whether a link that comes in can be trusted to go on from the game as it was last seen.

use super::game::{Action, LinkGame, Person};
use crate::text::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    OtherGame,
    Rematch,
    /// It has nothing new: it is the same, or an earlier link.
    Known,
    Continues,
    /// It has another board, opening or name under the same id.
    ChangesTerms,
    /// The histories part at the move of this number, from 1.
    ChangesHistory(usize),
    /// It goes on, but at this move with an action of the receiver's that the known game lacks.
    ActsForReceiver(usize),
}

impl Relation {
    /// What to ask about before the link takes the known game's place.
    pub fn warning(self) -> Option<Message> {
        match self {
            Self::ChangesTerms => Some(msg!("friend-changes-terms")),
            Self::ChangesHistory(number) => Some(msg!("friend-changes-history", number = number)),
            Self::ActsForReceiver(number) => Some(msg!("friend-acts-for-you", number = number)),
            Self::OtherGame | Self::Rematch | Self::Known | Self::Continues => None,
        }
    }
}

impl LinkGame {
    /// `receiver` is who has been sent the link, and holds `known`.
    pub fn relation_to(&self, known: &Self, receiver: Person) -> Relation {
        let ((id, round), (known_id, known_round)) = (self.key(), known.key());
        if id != known_id {
            return Relation::OtherGame;
        } else if round > known_round {
            return Relation::Rematch;
        } else if round < known_round {
            return Relation::Known;
        }
        let is_renamed = |person| {
            let (new, old) = (self.name(person), known.name(person));
            !new.is_empty() && !old.is_empty() && new != old
        };
        if self.opening() != known.opening()
            || !self.level().start.is_same_game(&known.level().start)
            || [Person::Host, Person::Guest].into_iter().any(is_renamed)
        {
            return Relation::ChangesTerms;
        }

        let (new, old) = (self.play(), known.play());
        let pairs = new.iter().zip(old);
        let shared = pairs.take_while(|(new, old)| new == old).count();
        if shared < new.len().min(old.len()) {
            Relation::ChangesHistory(moves_among(&new[..shared]) + 1)
        } else if self.rank() <= known.rank() {
            Relation::Known
        } else if new.len() > old.len() {
            self.continuation(known, receiver)
        } else if self.resigned() == Some(receiver) {
            Relation::ActsForReceiver(moves_among(new) + 1)
        } else {
            Relation::Continues
        }
    }

    /// The actions without a resignation.
    fn play(&self) -> &[Action] {
        let actions = self.actions();
        &actions[..actions.len() - usize::from(self.resigned().is_some())]
    }

    /// The sender must not have moved or resigned in the receiver's name.
    fn continuation(&self, known: &Self, receiver: Person) -> Relation {
        let mut replayed = known.clone();
        for &action in &self.actions()[known.actions().len()..] {
            let doer = match action {
                Action::Resign(person) => Some(person),
                Action::Move(_) | Action::Take(_) => replayed.turn(),
            };
            let number = moves_among(replayed.actions()) + 1;
            if doer == Some(receiver) || replayed.act(action).is_err() {
                return Relation::ActsForReceiver(number);
            }
        }
        Relation::Continues
    }
}

fn moves_among(actions: &[Action]) -> usize {
    actions
        .iter()
        .filter(|it| matches!(it, Action::Move(_)))
        .count()
}
