//! graph6, sparse6 and DIMACS.

use super::*;

/// The examples in nauty's description of the formats.
#[test]
fn graph6_and_sparse6_match_their_definition() {
    assert_eq!(edges(between("0", "1", ">>graph6<<DQc")), "0-2 1-3 0-4 3-4");
    assert_eq!(edges(between("0", "1", ":Fa@x^")), "0-1 0-2 1-2 5-6");
    assert_eq!(between("0", "1", "DQc\n:Fa@x^\n").unwrap().games.len(), 2);
}

fn six_bits(mut bits: Vec<bool>, padding: bool) -> String {
    bits.resize(bits.len().next_multiple_of(6), padding);
    let digit = |bits: &[bool]| bits.iter().fold(0, |sum, &bit| sum << 1 | u8::from(bit));
    bits.chunks(6)
        .map(|it| char::from(b'?' + digit(it)))
        .collect()
}

#[test]
fn random_graphs_read_back_from_every_plain_format() {
    let mut rng = Rng::new(4);
    let binary = |number: usize, width: u32| (0..width).rev().map(move |it| number >> it & 1 == 1);
    for _ in 0..150 {
        let size = 3 + rng.below(70);
        let all = || (1..size).flat_map(|to| (0..to).map(move |from| (from, to)));
        let pairs: Vec<_> = all()
            .filter(|it| it.0 + 1 == it.1 || rng.below(9) == 0)
            .collect();
        let rows = |spell: fn(usize, usize) -> String| -> String {
            pairs.iter().map(|&(from, to)| spell(from, to)).collect()
        };
        let expected = rows(|from, to| format!(" {from}-{to}"))[1..].to_owned();
        let head = match size {
            ..63 => six_bits(binary(size, 6).collect(), false),
            _ => format!("~{}", six_bits(binary(size, 18).collect(), false)),
        };
        let dense = all().map(|pair| pairs.contains(&pair)).collect();
        let (mut sparse, mut current) = (Vec::new(), 0);
        for &(from, to) in &pairs {
            sparse.push(std::mem::replace(&mut current, to) < to);
            sparse.extend(binary(from, (size - 1).ilog2() + 1));
        }
        for text in [
            format!("{head}{}", six_bits(dense, false)),
            format!(":{head}{}", six_bits(sparse, true)),
            rows(|from, to| format!("{from},{to}\n")),
        ] {
            assert_eq!(edges(between("0", "1", &text)), expected, "{text}");
        }
        let arcs = rows(|from, to| format!("a {} {} 7\n", from + 1, to + 1));
        let dimacs = format!("c flow\np max {size} {}\nn 1 s\nn 2 t\n{arcs}", pairs.len());
        let expected = rows(|from, to| format!(" {}-{}", from + 1, to + 1));
        assert_eq!(edges(load(dimacs)), expected[1..]);
    }
}

#[test]
fn a_bad_line_keeps_its_number_and_does_not_stop_the_rest() {
    let loaded = between("0", "1", "A_\n\nB!\nBw\nDQ\nBw\n").unwrap();
    let refused = loaded.refused.iter();
    let places = refused.map(|(number, it)| (*number, it.fault.place.as_ref().unwrap().line));
    assert_eq!(places.collect::<Vec<_>>(), [(2, 3), (4, 5)]);
    assert_eq!(loaded.games.len(), 3);
    assert!(notices(Ok(loaded)).contains("2 of 5"));
    assert!(matches!(
        load("@\nBw").unwrap_err().question(),
        Some(Question::Terminals(_))
    ));
}

#[test]
fn sparse6_may_end_in_any_padding_but_in_nothing_else() {
    assert_eq!(edges(between("0", "1", ":Fa@x^~~~")), "0-1 0-2 1-2 5-6");
    assert!(edges(between("0", "1", ":Fa@x^~a@")).contains("past its last vertex"));
}

#[test]
fn a_line_of_incremental_sparse6_changes_the_graph_before_it() {
    // Each change is the edge from 0 to 1, or from 0 to 3.
    for text in [":Fa@x^\n;b\n;b\n;kN", "Fw??G\n;b\n;b\n;kN"] {
        let loaded = between("0", "1", text).unwrap();
        let each = loaded.games.iter().map(|game| {
            let games = vec![game.clone()];
            edges(Ok(Loaded {
                games,
                ..loaded.clone()
            }))
        });
        let expected = [
            "0-1 0-2 1-2 5-6",
            "0-2 1-2 5-6",
            "0-1 0-2 1-2 5-6",
            "0-1 0-2 1-2 0-3 5-6",
        ];
        assert_eq!(each.collect::<Vec<_>>(), expected, "{text}");
    }
    assert!(edges(stated(Format::Graph6, ";b")).contains("no graph was read"));
}
