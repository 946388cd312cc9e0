use super::*;
use crate::level::SavedGame;

/// Each game with the key that older settings files have for its first side.
const GAMES: [(&str, &str); 5] = [
    ("a2e3a0d9-a", "Nim(heaps: [200], take: [1, 2, 3])"),
    (
        "b90b8ff7-a",
        "Nim(heaps: [200], take: [1, 2, 3], last: Wins)",
    ),
    (
        "53a25f7c-a",
        r#"Digraph(start: "H0", arcs: {"H0": ["x", "Я"]}, results: {"x": Draw, "Я": B})"#,
    ),
    (
        "4ec4e1c8-red",
        r#"Switching(edges: [("A", "B"), ("A", "B")], terminals: ("A", "B"), green: [2])"#,
    ),
    (
        "764e77d0-red",
        r#"Switching(vertices: {"A": (0, -0.12345678), "B": (2, 0)}, edges: [("A", "B")], terminals: ("A", "B"))"#,
    ),
];

fn map_of(game: &str) -> Situations {
    let game = SavedGame::from_ron(&format!("(version: 1, game: {game})")).unwrap();
    Situations::new(&game.level.start, 600).unwrap()
}

#[test]
fn a_strategy_under_an_old_key_opens_for_its_game_alone_until_it_is_changed() {
    for (old_key, game) in GAMES {
        let map = map_of(game);
        let (start, choice) = (&map.vertex(0).state, map.vertex(0).arcs[0].0);
        let moves = BTreeMap::from([(start.label(), choice)]);
        let old = OwnStrategies::unstamped(BTreeMap::from([(old_key.to_owned(), moves)]));
        assert_eq!(
            old.table(&map, Side::A).unwrap().chosen(start),
            Some(choice)
        );
        assert_eq!(old.table(&map, Side::B), None);
        let has_one = |(_, game): &&(&str, &str)| old.table(&map_of(game), Side::A).is_some();
        assert_eq!(GAMES.iter().filter(has_one).count(), 1);

        let mut changed = OwnStrategies::default();
        changed.keep(&map, Side::A, &Table::default());
        changed.merge(&old);
        assert_eq!(changed.table(&map, Side::A), Some(Table::default()));
    }
}

#[test]
fn a_key_tells_rules_apart_but_not_drawings() {
    let key_of = |game: &str| key(&map_of(game), Side::A);
    assert_ne!(key_of(GAMES[0].1), key_of(GAMES[1].1));
    assert_eq!(
        key_of(GAMES[4].1),
        key_of(&GAMES[4].1.replace("2, 0", "7, 7"))
    );
}

/// Players' files hold these keys, so a change to them needs a migration.
#[test]
fn stored_keys_still_name_their_games() {
    let keys = GAMES.map(|(_, game)| key(&map_of(game), Side::A));
    assert_eq!(
        keys,
        [
            "nim-e3d8237f-a",
            "nim-7d8d67ff-a",
            "digraph-965508ab-a",
            "switching-ce71a29c-red",
            "switching-e02d48d1-red"
        ]
    );
}
