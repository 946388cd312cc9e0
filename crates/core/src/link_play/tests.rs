use super::*;
use crate::games::testing::{random_digraph, random_nim, random_switching};
use crate::games::{Outcome, Rules, Side};
use crate::level::Level;
use crate::merge::tests::assert_laws;
use crate::rng::Rng;

/// Every stage of a random game, with who brought each about.
pub fn random_stages(rng: &mut Rng) -> Vec<(Person, LinkGame)> {
    let openings = [
        Opening::Fair,
        Opening::Fixed(Side::Red),
        Opening::Fixed(Side::Green),
    ];
    let mut game = loop {
        let start = [random_digraph, random_nim, random_switching][rng.below(3)](rng);
        let level = Level::new("A board", start);
        if let Ok(game) = LinkGame::new(rng.seed() as u32, 1, "Аня", openings[rng.below(3)], &level)
        {
            break game;
        }
    };
    let mut stages = vec![(Person::Host, game.clone())];
    game.name_guest("Bob").unwrap();
    while let Some(person) = game.turn() {
        let action = match rng.pick(&game.game().state().moves()) {
            _ if rng.below(20) == 0 => Action::Resign(person),
            Some(choice) if !game.awaits_a_side() => Action::Move(choice),
            _ => Action::Take(Side::BOTH[rng.below(2)]),
        };
        game.act(action).unwrap();
        stages.push((person, game.clone()));
    }
    stages
}

#[test]
fn each_link_continues_the_last_and_an_old_one_is_known() {
    let rng = &mut Rng::new(1);
    for _ in 0..200 {
        for pair in random_stages(rng).windows(2) {
            let ((_, known), (doer, link)) = (&pair[0], &pair[1]);
            assert_eq!(link.relation_to(known, doer.other()), Relation::Continues);
            assert_eq!(known.relation_to(link, *doer), Relation::Known);
            assert_eq!(link.relation_to(link, *doer), Relation::Known);
            let next_move = known.game().moves.len() + 1;
            assert_eq!(
                link.relation_to(known, *doer),
                Relation::ActsForReceiver(next_move)
            );
        }
    }
}

#[test]
fn a_changed_move_is_found_by_its_number() {
    let (rng, mut changed) = (&mut Rng::new(2), 0);
    for _ in 0..200 {
        let stages = random_stages(rng);
        let (known, mut fork) = (
            &stages[stages.len() - 1].1,
            stages[rng.below(stages.len())].1.clone(),
        );
        let at = fork.game().moves.len();
        let others = fork.game().state().moves().into_iter().map(Action::Move);
        let mut others = others.filter(|it| known.actions().get(fork.actions().len()) != Some(it));
        let is_resigned = matches!(
            known.actions().get(fork.actions().len()),
            Some(Action::Resign(_))
        );
        if let Some(other) = others.next().filter(|_| !is_resigned)
            && fork.act(other).is_ok()
        {
            assert_eq!(
                fork.relation_to(known, Person::Host),
                Relation::ChangesHistory(at + 1)
            );
            changed += 1;
        }
    }
    assert!(changed > 50, "{changed}");
}

#[test]
fn the_winner_is_whoever_has_the_winning_side_and_a_rematch_exchanges_the_parts() {
    let rng = &mut Rng::new(3);
    for _ in 0..200 {
        let stages = random_stages(rng);
        let (last_doer, mut over) = stages[stages.len() - 1].clone();
        let expected = match (over.actions().last(), over.game().state().outcome()) {
            (Some(Action::Resign(_)), _) => Some(last_doer.other()),
            (_, Some(Outcome::Win(side))) => over.player_of(side),
            _ => None,
        };
        assert_eq!(over.winner(), expected);
        assert!(over.act(Action::Resign(Person::Host)).is_err());
        assert!(stages[0].1.rematch().is_err());

        let next = over.rematch().unwrap();
        assert_eq!(
            [next.name(Person::Host), next.name(Person::Guest)],
            ["Bob", "Аня"]
        );
        assert_eq!(next.relation_to(&over, Person::Host), Relation::Rematch);
        assert_eq!(over.relation_to(&next, Person::Host), Relation::Known);
    }
}

#[test]
fn other_terms_under_a_known_id_are_noticed() {
    let rng = &mut Rng::new(4);
    let [level, other] = [(); 2].map(|()| Level::new("", random_nim(rng)));
    let game = |id, host, opening, level| LinkGame::new(id, 1, host, opening, level).unwrap();
    let known = game(1, "Ann", Opening::Fair, &level);
    for link in [
        game(1, "Eve", Opening::Fair, &level),
        game(1, "Ann", Opening::Fixed(Side::A), &level),
        game(1, "Ann", Opening::Fair, &other),
    ] {
        assert_eq!(
            link.relation_to(&known, Person::Guest),
            Relation::ChangesTerms
        );
    }
    let stranger = game(2, "Ann", Opening::Fair, &level);
    assert_eq!(
        stranger.relation_to(&known, Person::Guest),
        Relation::OtherGame
    );
}

/// What the receiver holds once the link has arrived.
fn after_arrival(known: &LinkGame, link: &LinkGame, receiver: Person) -> LinkGame {
    match link.relation_to(known, receiver) {
        Relation::Continues => link.clone(),
        Relation::Known => known.clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_resignation_that_crosses_a_move_or_another_leaves_both_with_one_result() {
    let rng = &mut Rng::new(5);
    for _ in 0..50 {
        for pair in random_stages(rng)[1..].windows(2) {
            let ((_, before), (mover, moved)) = (&pair[0], &pair[1]);
            let (quitter, mut resigned) = (mover.other(), before.clone());
            resigned.act(Action::Resign(quitter)).unwrap();
            let at_the_movers = after_arrival(moved, &resigned, *mover);
            assert_eq!(at_the_movers, after_arrival(&resigned, moved, quitter));
            if moved.resigned().is_none() {
                assert_eq!(at_the_movers.winner(), Some(*mover));
            }
        }
    }
}

#[test]
fn two_records_of_a_game_merge_by_the_laws() {
    let stages = random_stages(&mut Rng::new(6)).into_iter().rev().take(4);
    let records = stages.flat_map(|(_, game)| {
        [false, true].map(|is_unsent| {
            let mut record = StoredLinkGame::new(game.clone(), Person::Host);
            record.is_unsent = is_unsent;
            record
        })
    });
    assert_laws(&Vec::from_iter(records));
}
