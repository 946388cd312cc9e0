//! Guards the spacing of the ladder, the weakness of each opponent, and their care for cancellation.

use std::sync::LazyLock;

use super::machine;
use crate::cancel::Control;
use crate::games::switching::solver::oracle::play_out;
use crate::games::switching::solver::{finishing_moves, winner};
use crate::games::switching::{EdgeId, Position};
use crate::games::{Kind, Opponent, Rules};
use crate::generator::{bridg_it, close_board};
use crate::rng::Rng;

/// Of Versus, in the sizes of its last three opponents.
static BOARDS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    Vec::from_iter((0..36).map(|it| close_board(3 + it % 3, 500 + u64::from(it))))
});

fn choice(opponent: Opponent, position: &Position, rng: &mut Rng) -> Option<EdgeId> {
    opponent.choose_edge(position, rng.seed(), &Control::default())
}

/// One game on each board, with `one` on the side that should win it if it `is_ahead`. Returns the
/// wins of `one`. `watch` is shown each of its moves.
fn wins(
    [one, other]: [Opponent; 2],
    is_ahead: bool,
    mut watch: impl FnMut(&Position, EdgeId),
) -> usize {
    let rng = &mut Rng::new(1);
    let is_won = |start: &&Position| {
        let is_own = |side| (side == winner(start)) == is_ahead;
        let (winner, _) = play_out(start, |position| match is_own(position.to_move()) {
            true => choice(one, position, rng).inspect(|&edge| watch(position, edge)),
            false => choice(other, position, rng),
        });
        is_own(winner)
    };
    BOARDS.iter().filter(is_won).count()
}

#[test]
fn each_opponent_wins_three_games_in_five_against_the_one_below() {
    for pair in Opponent::for_kind(Kind::Switching).windows(2) {
        let [ahead, behind] = [true, false].map(|it| wins([pair[1], pair[0]], it, |_, _| {}));
        let games = 2 * BOARDS.len();
        assert!(
            5 * (ahead + behind) >= 3 * games,
            "{pair:?}: {ahead} + {behind}"
        );
    }
}

/// As a share of the times that it could have stopped a loss in one.
fn threats_overlooked(opponent: Opponent) -> f64 {
    let (mut faced, mut overlooked) = (0, 0);
    for is_ahead in [true, false] {
        wins([opponent, Opponent::Machine], is_ahead, |position, edge| {
            let side = position.to_move();
            if let [threat] = finishing_moves(position, side.other())[..]
                && finishing_moves(position, side).is_empty()
            {
                faced += 1;
                overlooked += u32::from(edge != threat);
            }
        });
    }
    println!("{opponent:?} overlooked {overlooked} threats of {faced}");
    f64::from(overlooked) / f64::from(faced)
}

#[test]
fn dice_overlooks_most_threats_pathfinder_many_and_the_machine_none() {
    assert!(threats_overlooked(Opponent::Random) > 0.8);
    assert!((0.1..0.6).contains(&threats_overlooked(Opponent::Paths)));
    assert_eq!(threats_overlooked(Opponent::Machine), 0.0);
}

#[test]
fn the_machine_loses_most_won_boards_to_one_who_foresees_its_replies() {
    let stolen = wins([Opponent::Mcts, Opponent::Machine], false, |_, _| {});
    println!("of {} won boards the machine lost {stolen}", BOARDS.len());
    assert!(2 * stolen > BOARDS.len());
}

#[test]
fn monte_carlo_keeps_its_wins_against_the_current_but_not_against_quiet_moves() {
    let kept = wins([Opponent::Mcts, Opponent::Machine], true, |_, _| {});
    let mut quiet_moves = 0;
    let stolen = wins(
        [Opponent::Perfect, Opponent::Mcts],
        false,
        |position, edge| {
            quiet_moves += usize::from(!machine::favourites(position).contains(&edge));
        },
    );
    println!("Monte Carlo kept {kept} from the machine, and lost {stolen} to Lehman");
    assert!(10 * kept >= 9 * BOARDS.len());
    assert!(3 * stolen > BOARDS.len() && quiet_moves >= stolen);
}

#[test]
fn lehman_saves_no_lost_board_from_good_play_but_many_from_the_obvious_move() {
    assert_eq!(wins([Opponent::Perfect; 2], false, |_, _| {}), 0);
    let saved = wins([Opponent::Perfect, Opponent::Machine], false, |_, _| {});
    println!("of {} lost boards Lehman saved {saved}", BOARDS.len());
    assert!(3 * saved > BOARDS.len());
}

#[test]
fn the_searching_opponents_stop_when_cancelled() {
    let level = bridg_it(50).unwrap();
    let control = Control::default();
    control.cancel();
    for choose in [super::paths::choose, super::monte_carlo::choose] {
        assert_eq!(
            choose(level.start.switching().unwrap(), &mut Rng::new(1), &control),
            None
        );
    }
}
