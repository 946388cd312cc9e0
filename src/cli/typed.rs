//! Moves and answers as a person types them.

use shannon_core::encoding::error::shortened;
use shannon_core::games::switching::solver::Class;
use shannon_core::games::switching::{EdgeId, Position};
use shannon_core::games::{GameState, Move};
use shannon_core::homework::Answer;
use shannon_core::level::Level;
use shannon_core::level::goal::Goal;
use shannon_core::puzzles::may_draw;
use shannon_core::text::lists::typed_numbers;
use shannon_core::text::{Message, msg};

/// It may still be illegal.
pub(super) fn choice(state: &GameState, typed: &str) -> Result<Move, Message> {
    state
        .typed_move(typed)
        .ok_or_else(|| not_understood(typed, state.typing_prompt()))
}

pub(super) fn puzzle_prompt(goal: Goal) -> Message {
    match goal {
        Goal::OnlyMove => msg!("type-edge"),
        Goal::TwoTrees => msg!("type-tree"),
        Goal::WhoWins => msg!("type-winner"),
        Goal::MissingEdge => msg!("type-ends"),
        Goal::FindKnot => msg!("type-ring"),
    }
}

pub(super) fn answer(
    level: &Level,
    goal: Goal,
    position: &Position,
    typed: &str,
) -> Result<Answer, Message> {
    let edges = || -> Option<Vec<EdgeId>> {
        typed_numbers(typed)?
            .into_iter()
            .map(EdgeId::from_number)
            .collect()
    };
    let found = match goal {
        Goal::OnlyMove => match edges().as_deref() {
            Some(&[edge]) => Some(Answer::Moves(vec![Move::Edge(edge)])),
            _ => None,
        },
        Goal::TwoTrees => edges().map(Answer::Tree),
        Goal::WhoWins => [Class::Red, Class::Green, Class::First]
            .into_iter()
            .find(|it| it.name().eq_ignore_ascii_case(typed.trim()))
            .map(Answer::Winner),
        Goal::MissingEdge => ends(position, typed).map(Answer::Edge),
        Goal::FindKnot => vertices(position, typed)
            .filter(|it| it.len() > 1)
            .map(Answer::Ring),
    };
    if let Some(Answer::Edge([from, to])) = found {
        may_draw(level, from, to)?;
    }
    found.ok_or_else(|| not_understood(typed, puzzle_prompt(goal)))
}

fn not_understood(typed: &str, wanted: Message) -> Message {
    let found = shortened(typed.trim());
    msg!("not-understood", found = found, wanted = wanted)
}

/// A name may hold a blank or a dash itself, so every place to part the two is tried.
fn ends(position: &Position, typed: &str) -> Option<[u32; 2]> {
    let board = position.board();
    let vertex =
        |name: &str| (0..board.vertex_count() as u32).find(|&it| board.name(it) == name.trim());
    let mut partings = typed.match_indices([' ', ',', '-', '–']);
    partings
        .find_map(|(at, mark)| Some([vertex(&typed[..at])?, vertex(&typed[at + mark.len()..])?]))
}

/// Sorted. A name may hold a blank or a comma itself, so the longest that fits is read first.
fn vertices(position: &Position, typed: &str) -> Option<Vec<u32>> {
    const GAPS: [char; 3] = [' ', ',', '\t'];
    let board = position.board();
    let (mut rest, mut found) = (typed.trim_start_matches(GAPS), Vec::new());
    while !rest.is_empty() {
        let after = |vertex: u32| {
            let after = rest.strip_prefix(board.name(vertex))?;
            let is_whole =
                after.len() < rest.len() && (after.is_empty() || after.starts_with(GAPS));
            is_whole.then_some((vertex, after))
        };
        let fitting = (0..board.vertex_count() as u32).filter_map(after);
        let (vertex, after) = fitting.min_by_key(|it| it.1.len())?;
        found.push(vertex);
        rest = after.trim_start_matches(GAPS);
    }
    found.sort_unstable();
    found.dedup();
    Some(found)
}
