//! What an opponent says when a game turns.
//!
//! It speaks only once a mistake has been answered with a winning move, so it never tells of a
//! chance that is still there to take.

use crate::cancel::Control;
use crate::games::switching::as_edges;
use crate::games::switching::solver::winners_along;
use crate::games::{Rules, Side};
use crate::level::Seat;
use crate::session::Session;
use crate::text::{Message, msg};

/// It stands until the person moves again. Only each side's first such mistake gets one.
pub fn remark(session: &Session) -> Option<Message> {
    let (person, start) = (session.lone_human()?, session.level().start.switching()?);
    let Seat::Computer(opponent) = session.seat(person.other()) else {
        return None;
    };
    if session.state().outcome().is_some() {
        return None;
    }
    let winners = winners_along(start, &as_edges(session.moves()), &Control::default());
    let answer_to_mistake_of = |side: Side| {
        let turns = [side, side.other(), side.other()];
        winners
            .windows(3)
            .position(|it| it == turns)
            .map(|at| at + 1)
    };
    let since = session.last_human_move()?;
    let (_, mood) = [(person, "ahead"), (person.other(), "behind")]
        .into_iter()
        .filter_map(|(side, mood)| Some((answer_to_mistake_of(side)?, mood)))
        .find(|&(answer, _)| answer >= since)?;
    let words = msg!(format!("opponent-{}-{mood}", opponent.name()));
    Some(msg!(
        "opponent-says",
        name = opponent.label(),
        words = words
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::switching::solver::oracle::Minimax;
    use crate::games::{Move, Opponent};
    use crate::generator::bridg_it;
    use crate::rng::Rng;

    #[test]
    fn it_speaks_only_of_each_sides_first_mistake_to_be_answered() {
        let (mut minimax, mut said) = (Minimax::default(), [0; 2]);
        for seed in 0..60 {
            let (rng, person) = (&mut Rng::new(seed), Side::BOTH[seed as usize % 2]);
            let seats = Session::against(person, Opponent::Random);
            let mut session = Session::new(bridg_it(3).unwrap(), seats, 0);
            let (mut has_erred, mut is_told, mut expected) = (false, [false; 2], None);
            while let Some(before) = session
                .state()
                .switching()
                .filter(|it| it.outcome().is_none())
            {
                let (mover, edge) = (before.to_move(), rng.pick(&before.moves()).unwrap());
                let (could_win, wins) =
                    (minimax.winner(before) == mover, minimax.wins(before, edge));
                session.play(Move::Edge(edge)).unwrap();
                let mood = usize::from(mover == person);
                expected.take_if(|_| mover == person);
                if has_erred && wins && !std::mem::replace(&mut is_told[mood], true) {
                    expected = Some(["I rolled that one", "Should I have looked"][mood]);
                    said[mood] += 1;
                }
                has_erred = could_win && !wins;
                let words = remark(&session).map(|it| it.to_string());
                match expected.filter(|_| session.outcome().is_none()) {
                    Some(expected) => assert!(words.unwrap().contains(expected)),
                    None => assert_eq!(words, None),
                }
            }
        }
        assert!(said.iter().all(|&it| it > 10), "{said:?}");
    }
}
