//! The digraph of situations and the game tree.

use crate::games::Opponent;
use crate::games::nim::Last;
use crate::games::preview::by_playing;
use crate::games::switching::{Board, Position};
use crate::games::testing::*;
use crate::games::theory::situations::{Mark, Situations};
use crate::games::theory::strategy::{Arena, Strategy};
use crate::games::theory::tree::Tree;
use crate::games::{GameState, Outcome, Rules, Side};
use crate::graph::testing::random_network;
use crate::rng::Rng;

#[test]
fn one_heap_is_one_row_with_its_lost_situations_marked() {
    let all = Situations::new(&nim(&[20], &[1, 2, 3], Last::Loses), 21).unwrap();
    let lost = all.vertices().filter(|it| it.mark() == Mark::Lost);
    assert_eq!(
        lost.map(|it| it.state.label()).collect::<Vec<_>>(),
        ["17", "13", "9", "5", "1"]
    );
    for vertex in all.vertices() {
        let size: f64 = vertex.state.label().parse().unwrap();
        assert_eq!(vertex.point, [20.0 - size, 0.0]);
    }
    let trace = all.trace(&[take(1, 3), take(1, 2)]).into_iter();
    assert_eq!(
        trace
            .map(|it| all.vertex(it).state.label())
            .collect::<Vec<_>>(),
        ["20", "17", "15"]
    );
}

#[test]
fn every_state_of_a_play_has_its_vertex_and_arcs_run_rightwards() {
    let rng = &mut Rng::new(6);
    for _ in 0..200 {
        for mut state in [random_nim(rng), random_digraph(rng)] {
            let all = Situations::new(&state, 1000).unwrap();
            let mut points: Vec<_> = all
                .vertices()
                .map(|it| it.point.map(f64::to_bits))
                .collect();
            points.sort_unstable();
            assert!(points.windows(2).all(|pair| pair[0] != pair[1]));
            while let Some(choice) = rng.pick(&state.moves()) {
                let from = all.vertex(all.find(&state).unwrap());
                state.play(choice).unwrap();
                let to = all.find(&state).unwrap();
                assert!(from.arcs.contains(&(choice, to)));
                assert!(from.point[0] < all.vertex(to).point[0]);
                assert_eq!(
                    all.vertex(to).values[state.to_move() as usize],
                    Some(minimax(&state))
                );
            }
        }
    }
}

#[test]
fn a_situation_that_either_side_can_face_has_both_values() {
    let state = digraph(
        "s",
        &[("s", &["x", "y"]), ("y", &["x"]), ("x", &["A", "Draw"])],
    );
    let all = Situations::new(&state, 10).unwrap();
    let x = all.vertices().find(|it| it.state.label() == "x").unwrap();
    assert_eq!(x.values, [Some(Outcome::Win(Side::A)), Some(Outcome::Draw)]);
    assert_eq!(x.mark(), Mark::Depends);
    // Either side can come to these too.
    let finals = all.vertices().filter(|it| it.arcs.is_empty());
    assert_eq!(Vec::from_iter(finals.map(|it| it.mark())), [Mark::Final; 2]);
    for (from, vertex) in all.vertices().enumerate() {
        for &(_, to) in &vertex.arcs {
            let route = all.route(from, to).unwrap();
            let ends = [route[0], route[route.len() - 1]];
            assert_eq!(ends, [vertex.point, all.vertex(to).point]);
        }
    }
}

#[test]
fn too_many_situations_are_refused() {
    for state in [
        nim(&[20], &[1], Last::Wins),
        nim(&[u32::MAX], &[], Last::Wins),
    ] {
        assert_eq!(
            Situations::new(&state, 20).unwrap_err().key(),
            "too-many-situations"
        );
    }
}

#[test]
fn a_fully_opened_tree_has_a_vertex_for_every_way_of_reaching_a_situation() {
    let mut tree = Tree::new(nim(&[6], &[1, 2, 3], Last::Loses));
    for _ in 0..6 {
        tree.layout(&[]).into_iter().for_each(|it| tree.open(it.id));
    }
    let placed = tree.layout(&[]);
    assert_eq!(placed.len(), 1 + 1 + 2 + 4 + 7 + 13 + 24);
    for pair in placed.windows(2) {
        let tiers = [0, 1].map(|it| tree.node(pair[it].id).tier);
        assert!(tiers[0] < tiers[1] || pair[0].column + 0.999 < pair[1].column);
    }
    tree.close(Tree::ROOT);
    assert_eq!(
        (tree.layout(&[]).len(), tree.node(Tree::ROOT).hidden()),
        (1, 3)
    );
    tree.open(Tree::ROOT);
    assert_eq!(tree.layout(&[]), placed);
}

#[test]
fn a_huge_tree_opens_a_page_at_a_time_and_along_any_play() {
    let mut tree = Tree::new(nim(&[4_000_000_000], &[], Last::Loses));
    let path = tree.follow(&[take(1, 3_999_999_998), take(1, 1), take(1, 5)]);
    let labels: Vec<_> = path.iter().map(|&it| tree.node(it).state.label()).collect();
    assert_eq!(labels, ["4000000000", "2", "1"]);
    assert_eq!(tree.node(Tree::ROOT).children().len(), 25);
    tree.open(Tree::ROOT);
    assert_eq!(tree.node(Tree::ROOT).hidden(), 4_000_000_000 - 49);
}

#[test]
fn a_switching_tree_branches_on_the_black_edges() {
    let rng = &mut Rng::new(7);
    for _ in 0..20 {
        let state = random_switching(rng);
        let mut tree = Tree::new(state.clone());
        tree.open(Tree::ROOT);
        let children = tree.node(Tree::ROOT).children().iter();
        let moves: Vec<_> = children.map(|&it| tree.node(it).from.unwrap().1).collect();
        assert_eq!(moves, state.moves());
    }
}

#[test]
fn previews_show_what_playing_each_move_does() {
    let rng = &mut Rng::new(5);
    for _ in 0..200 {
        // These two outgrow a label.
        let network = random_network(20, 50, rng);
        let board = Position::new(Board::lettered(&network, None), Side::Green);
        let large = [GameState::from(board), nim(&[3; 15], &[2], Last::Wins)];
        for mut state in [large, [random_nim(rng), random_switching(rng)]].concat() {
            while let Some(choice) = rng.pick(&state.moves()) {
                assert_eq!(state.previews(), by_playing(&state), "{state:?}");
                state.play(choice).unwrap();
            }
            assert_eq!(state.previews(), []);
        }
    }
}

#[test]
fn a_strategy_has_one_arc_on_its_own_tiers_and_every_reply_on_the_others() {
    let start = nim(&[20], &[1, 2, 3], Last::Loses);
    let arena = Arena::new(start, None).unwrap();
    let mut tree = arena.tree_of(Side::A, Strategy::Rule(Opponent::Complement));
    let mut sizes = Vec::new();
    for depth in 0..11 {
        tree.open_tiers(depth);
        sizes.push(tree.size_after(depth));
    }
    assert_eq!(sizes, [1, 3, 3, 9, 9, 27, 27, 81, 81, 81, 0]);
    let states = tree
        .layout(&[])
        .into_iter()
        .map(|it| &tree.node(it.id).state);
    let outcomes: Vec<_> = states.filter_map(Rules::outcome).collect();
    assert_eq!(outcomes, [Outcome::Win(Side::A); 81]);
    assert_eq!(tree.follow(&[take(1, 1)]), [Tree::ROOT], "not its move");
}

#[test]
fn a_play_is_laid_out_as_one_straight_line() {
    let mut tree = Tree::new(nim(&[20], &[1, 2, 3], Last::Loses));
    tree.open_tiers(3);
    let play = tree.follow(&[take(1, 1); 10]);
    let placed = tree.layout(&play);
    let on_play = placed.iter().filter(|it| play.contains(&it.id));
    assert_eq!(Vec::from_iter(on_play.map(|it| it.column)), [0.0; 11]);
}
