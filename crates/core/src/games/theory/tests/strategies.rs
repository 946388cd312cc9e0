//! Plays and verdicts.

use crate::cancel::Control;
use crate::games::Opponent;
use crate::games::nim::Last;
use crate::games::testing::*;
use crate::games::theory::situations::Situations;
use crate::games::theory::strategy::{Arena, Strategy, StrategyVerdict};
use crate::games::theory::table::Table;
use crate::games::{GameState, Kind, Move, Outcome, Rules, Side};
use crate::rng::Rng;
use crate::text::Language;

fn matches(size: u32) -> GameState {
    nim(&[size], &[1, 2, 3], Last::Loses)
}

fn verdict(state: &GameState, side: Side, strategy: &Strategy) -> StrategyVerdict {
    let arena = Arena::new(state.clone(), None).unwrap();
    arena.verdict(side, strategy).unwrap()
}

fn choice(strategy: &Strategy, state: &GameState, previous: Option<Move>) -> Move {
    match strategy {
        Strategy::Rule(rule) => rule
            .choose(state, previous, 0, &Control::default())
            .unwrap(),
        Strategy::Own(table) => table.choose(state).unwrap(),
        Strategy::Perfect => state.solver().unwrap().best_move(state).unwrap(),
    }
}

/// Walks the whole tree: for each play that follows the strategy, what it leaves and how it ends.
fn plays(
    state: &GameState,
    previous: Option<Move>,
    side: Side,
    strategy: &Strategy,
) -> Vec<(String, Outcome)> {
    if let Some(outcome) = state.outcome() {
        return vec![(String::new(), outcome)];
    }
    let own = state.to_move() == side;
    let moves = if own {
        vec![choice(strategy, state, previous)]
    } else {
        state.moves()
    };
    let onward = |choice| {
        let next = state.after(choice).unwrap();
        let left = if own {
            next.label() + " "
        } else {
            String::new()
        };
        let rest = plays(&next, Some(choice), side, strategy).into_iter();
        rest.map(move |(rest, outcome)| (left.clone() + &rest, outcome))
    };
    moves.into_iter().flat_map(onward).collect()
}

fn assert_refutes(moves: &[Move], start: &GameState, side: Side, strategy: &Strategy) {
    let (mut state, mut previous) = (start.clone(), None);
    for &made in moves {
        assert!(state.to_move() != side || made == choice(strategy, &state, previous));
        state.play(made).unwrap();
        previous = Some(made);
    }
    assert_eq!(state.outcome(), Some(Outcome::Win(side.other())));
}

#[test]
fn complement_wins_twenty_for_a_and_twenty_five_for_b() {
    let complement = &Strategy::Rule(Opponent::Complement);
    for (size, side, left, count) in [
        (20, Side::A, "17 13 9 5 1 ", 81),
        (25, Side::B, "21 17 13 9 5 1 ", 729),
    ] {
        assert_eq!(
            verdict(&matches(size), side, complement),
            StrategyVerdict::Winning
        );
        let expected = vec![(left.to_owned(), Outcome::Win(side)); count];
        assert_eq!(plays(&matches(size), None, side, complement), expected);
    }
    assert_eq!(
        verdict(&matches(100_000), Side::A, complement),
        StrategyVerdict::Winning
    );
}

#[test]
fn take_one_and_copy_are_refuted_at_twenty() {
    for strategy in [Opponent::TakeOne, Opponent::Copy].map(Strategy::Rule) {
        for side in Side::BOTH {
            let StrategyVerdict::Losing(moves) = verdict(&matches(20), side, &strategy) else {
                panic!("{strategy:?} stands");
            };
            assert_refutes(&moves, &matches(20), side, &strategy);
        }
    }
}

#[test]
fn a_pair_fixes_one_play() {
    let counts = |size, pair: [Opponent; 2]| -> Vec<u32> {
        let arena = Arena::new(matches(size), None).unwrap();
        let play = arena.play(pair.map(Strategy::Rule).each_ref()).unwrap();
        play.moves
            .iter()
            .map(|it| it.take().unwrap().count)
            .collect()
    };
    assert_eq!(
        counts(12, [Opponent::Copy, Opponent::Complement]),
        [2, 2, 2, 2, 1, 3]
    );
    assert_eq!(
        counts(13, [Opponent::Complement, Opponent::Copy]),
        [1, 2, 2, 2, 2, 1, 3]
    );
    assert_eq!(counts(3, [Opponent::TakeOne, Opponent::Complement]), [1, 2]);
}

#[test]
fn verdicts_agree_with_walking_the_whole_tree() {
    let rng = &mut Rng::new(4);
    for _ in 0..200 {
        for state in [random_nim(rng), random_digraph(rng), random_switching(rng)] {
            if state.nim().is_some_and(|heaps| heaps.total() > 13) {
                continue;
            }
            let mut table = Table::default();
            let values = state.solver().unwrap();
            for vertex in Situations::new(&state, 10_000).unwrap().vertices() {
                let at = &vertex.state;
                let careless = rng.below(4) == 0;
                let chosen = if careless {
                    rng.pick(&at.moves())
                } else {
                    values.best_move(at)
                };
                chosen.into_iter().for_each(|it| table.set(at, it));
            }
            let mut strategies = Strategy::named(state.kind());
            strategies.push(Strategy::Own(table));
            for (side, strategy) in strategies
                .iter()
                .flat_map(|it| Side::BOTH.map(|side| (side, it)))
            {
                let ends = plays(&state, None, side, strategy).into_iter();
                let worst = ends.map(|play| play.1.worth(side)).min().unwrap();
                match verdict(&state, side, strategy) {
                    StrategyVerdict::Winning => assert_eq!(worst, 1),
                    StrategyVerdict::NonLosing => assert_eq!(worst, 0),
                    StrategyVerdict::Losing(moves) => {
                        assert_refutes(&moves, &state, side, strategy)
                    }
                }
            }
        }
    }
}

#[test]
fn at_most_one_side_wins_and_both_hold_exactly_in_a_draw() {
    let rng = &mut Rng::new(5);
    let mut draws = 0;
    for _ in 0..1000 {
        let state = random_digraph(rng);
        let worst = |side| {
            let ends = plays(&state, None, side, &Strategy::Perfect).into_iter();
            ends.map(|play| play.1.worth(side)).min().unwrap()
        };
        let value = minimax(&state);
        let secured = Side::BOTH.map(worst);
        assert_eq!(secured, Side::BOTH.map(|side| value.worth(side)));
        let names = Side::BOTH.map(|side| verdict(&state, side, &Strategy::Perfect).name());
        assert_ne!(names, ["winning"; 2]);
        assert_eq!(!names.contains(&"losing"), value == Outcome::Draw);
        draws += usize::from(value == Outcome::Draw);
    }
    assert!((100..900).contains(&draws), "{draws}");
}

#[test]
fn strategies_and_verdicts_have_words_in_every_language() {
    let mut strategies = Strategy::named(Kind::Nim);
    strategies.push(Strategy::Own(Table::default()));
    let verdicts = [
        StrategyVerdict::Winning,
        StrategyVerdict::NonLosing,
        StrategyVerdict::Losing(Vec::new()),
    ];
    let words = strategies.iter().flat_map(|it| [it.label(), it.summary()]);
    for message in words.chain(verdicts.iter().map(StrategyVerdict::message)) {
        assert!(
            Language::ALL.iter().all(|&it| message.try_in(it).is_some()),
            "{message:?}"
        );
    }
}

#[test]
fn a_play_is_what_the_strategies_choose_move_by_move() {
    let rng = &mut Rng::new(3);
    for _ in 0..100 {
        for mut state in [random_many_heaps(rng), random_switching(rng)] {
            let mut all = Strategy::named(state.kind());
            all.extend([Strategy::Perfect, Strategy::Own(Table::default())]);
            let pair = [(); 2].map(|()| &all[rng.below(all.len())]);
            let play = Arena::new(state.clone(), None).unwrap().play(pair).unwrap();
            let mut previous = None;
            for made in play.moves {
                let strategy = pair[state.to_move() as usize];
                assert_eq!(made, choice(strategy, &state, previous), "{state:?}");
                state.play(made).unwrap();
                previous = Some(made);
            }
            assert_eq!(state.outcome(), Some(play.outcome));
        }
    }
}
