//! Judges every position of a long game without solving the whole board for each.
//!
//! The game is halved again and again, and the board narrows with it. That does little for a game
//! in which the winner never has an edge to spare, so the winner's answers are followed as well.

mod answers;
mod halving;
mod stretch;
#[cfg(test)]
mod tests;

use answers::turns_answered;
use halving::winners_after;
use stretch::{Keep, Stretch};

use super::analysis::Analysis;
use crate::cancel::Control;
use crate::games::Side;
use crate::games::switching::{EdgeId, Position};

/// Up to this many turns, sharing one packing costs less than narrowing the board again.
const FEW_TURNS: usize = 128;
/// Up to this many mistakes, so does solving the position before each.
const FEW_MISTAKES: usize = 4;

/// Who wins with best play, at the start and after each of these legal moves. It stops short only
/// where it is cancelled.
pub fn winners_along(start: &Position, moves: &[EdgeId], control: &Control) -> Vec<Side> {
    let mut course = Course {
        winners: vec![super::winner(start)],
        length: moves.len(),
        control,
    };
    course.follow(Stretch::new(start, moves));
    course.winners
}

struct Course<'a> {
    /// Up to the start of the stretch in hand.
    winners: Vec<Side>,
    length: usize,
    control: &'a Control,
}

impl Course<'_> {
    fn follow(&mut self, stretch: Stretch) {
        let count = stretch.turns.len();
        if count == 0 || self.control.is_cancelled() {
            return;
        }
        let narrow = stretch.narrowed(Keep::Class);
        drop(stretch);
        if count <= FEW_TURNS {
            return self.add(winners_after(&narrow));
        }
        let winner = self.winners[self.winners.len() - 1];
        let answered = turns_answered(&narrow, winner);
        self.add(vec![winner; answered]);
        let middle = answered.midpoint(count);
        self.follow(narrow.part(answered, middle));
        self.follow(narrow.part(middle, count));
    }

    fn add(&mut self, winners: Vec<Side>) {
        self.winners.extend(winners);
        let done = self.winners.len() - 1;
        self.control.report(done as f32 / self.length as f32);
    }
}

/// What `describe` makes of the sorted moves that would have won in place of each mistake.
/// `mistakes` are the numbers, from 1 and rising, of moves that changed the winner.
pub fn describe_missed_wins<T>(
    start: &Position,
    moves: &[EdgeId],
    mistakes: &[usize],
    describe: impl Fn(Vec<EdgeId>) -> T,
) -> Vec<T> {
    let stretch = Stretch::new(start, moves);
    let mut described = Vec::new();
    // The board narrows much further for one side's moves than for both.
    for side in Side::BOTH {
        let mut own = mistakes.to_vec();
        own.retain(|number| stretch.turns[number - 1].mover == side);
        visit_within(&stretch, 0, side, &own, &mut |number, wins| {
            described.push((number, describe(wins)));
        });
    }
    described.sort_by_key(|&(number, _)| number);
    described.into_iter().map(|(_, it)| it).collect()
}

/// `earlier` moves of the game come before the stretch, and `side` made all these mistakes.
fn visit_within(
    stretch: &Stretch,
    earlier: usize,
    side: Side,
    mistakes: &[usize],
    visit: &mut impl FnMut(usize, Vec<EdgeId>),
) {
    if mistakes.len() <= FEW_MISTAKES {
        for &number in mistakes {
            let played = number - 1 - earlier;
            let before = stretch.part(played, played);
            // Only in class `First` can a move change the winner.
            let mut edges = Analysis::of(&before.network).winning_edges(side);
            edges.sort_unstable();
            let wins = edges.into_iter().map(|it| before.edge_ids[it]);
            visit(number, wins.collect());
        }
        return;
    }
    let narrow = stretch.narrowed(Keep::WinningMoves(side));
    for half in mistakes.chunks(mistakes.len().div_ceil(2)) {
        let (from, to) = (half[0] - 1, half[half.len() - 1]);
        let part = narrow.part(from - earlier, to - earlier);
        visit_within(&part, from, side, half, visit);
    }
}
