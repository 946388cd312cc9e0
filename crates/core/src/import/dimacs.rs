//! DIMACS: a line `p edge VERTICES EDGES`, then `e FROM TO` for each edge, or `a` for each arc.

use super::boards::Boards;
use super::piece::{Piece, is_comment, lines};
use super::raw::RawGraph;
use super::{LoadError, unsupported};
use crate::encoding::error::shortened;
use crate::encoding::limits::{MAX_EDGES, too_many_edges};
use crate::text::msg;

pub(super) fn recognises(text: &str) -> bool {
    let is_count = |word: &Piece| word.text.bytes().all(|byte| byte.is_ascii_digit());
    let sample: Vec<_> = statements(text).take(4).map(words).collect();
    let is_problem = |words: &Vec<Piece>| {
        matches!(&words[..], [p, kind, size, edges]
            if p.text == "p" && !is_count(kind) && is_count(size) && is_count(edges))
    };
    // Without its `p` line, it must not pass for weighted edges from a vertex named "e".
    let is_edge = |words: &Vec<Piece>| matches!(&words[..], [e, from, to] if e.text == "e" && is_count(from) && is_count(to));
    sample.iter().any(is_problem) || (sample.len() > 1 && sample.iter().all(is_edge))
}

pub(super) fn read(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    let mut statements = statements(text);
    let (problem, size, promised) = problem(text, &mut statements, boards)?;
    let mut raw = RawGraph::numbered(1, size).map_err(|cause| problem.error(cause))?;
    let vertex = |word: &Piece| match count(word)? {
        number if (1..=size).contains(&number) => Ok(number as u32 - 1),
        _ => Err(word.error(msg!(
            "dimacs-vertex",
            found = shortened(word.text),
            size = size
        ))),
    };
    let mut terminals = [None, None];
    for line in statements {
        let words = words(line);
        let ends = match (words[0].text, &words[..]) {
            ("e" | "a", [_, from, to, ..]) => [from, to],
            (_, [from, to]) if from.text.parse::<u64>().is_ok() => [from, to],
            ("n", [_, id, role]) => {
                // In a flow problem the source and the sink; elsewhere a weight.
                if let Some(end) = ["s", "t"].iter().position(|&it| it == role.text) {
                    terminals[end] = Some(raw.names[vertex(id)? as usize].clone());
                }
                continue;
            }
            ("v" | "d" | "x", _) => continue,
            _ => return Err(line.error(msg!("dimacs-line"))),
        };
        let ends = [vertex(ends[0])?, vertex(ends[1])?];
        raw.add_edge(ends).map_err(|cause| line.error(cause))?;
    }
    let found = raw.edges.len() as u64;
    let mismatch = msg!("dimacs-count", promised = promised, found = found);
    // Published files differ on whether an edge counts once or once for each direction.
    match found {
        _ if found == promised => {}
        _ if found == 2 * promised || 2 * found == promised => boards.note(mismatch),
        _ => return Err(problem.error(mismatch)),
    }
    if let [Some(a), Some(b)] = terminals {
        raw.terminals = Some([a, b]);
    }
    boards.add(raw)
}

/// The `p` line, with its counts of vertices and of edges. A title may stand above it.
fn problem<'a>(
    text: &str,
    statements: &mut impl Iterator<Item = Piece<'a>>,
    boards: &mut Boards,
) -> Result<(Piece<'a>, u64, u64), LoadError> {
    for line in statements.take(4) {
        let words = words(line);
        match (words[0].text, &words[..]) {
            ("p", [_, kind, ..]) if kind.text.ends_with("cnf") => {
                return Err(kind.error(unsupported::refusal("DIMACS CNF")));
            }
            ("p", [_, _, size, edges]) => {
                return match (count(size)?, count(edges)?) {
                    (_, count) if count > MAX_EDGES as u64 => Err(edges.error(too_many_edges())),
                    (size, count) => Ok((line, size, count)),
                };
            }
            ("p" | "e" | "a" | "n", _) => return Err(line.error(msg!("dimacs-no-problem"))),
            _ => boards.note(line.skipped()),
        }
    }
    Err(LoadError::at(msg!("dimacs-no-problem"), text, 0..0))
}

fn statements(text: &str) -> impl Iterator<Item = Piece<'_>> {
    lines(text).filter(|line| !line.text.starts_with('c') && !is_comment(line.text))
}

/// At least one; no statement needs more than five to be told apart.
fn words(line: Piece<'_>) -> Vec<Piece<'_>> {
    let words = line.text.split_whitespace();
    let words = (0..5)
        .zip(words)
        .take_while(|(at, it)| *at == 0 || !is_comment(it));
    words.map(|(_, word)| line.part(word)).collect()
}

/// A count too long for 64 bits is simply past every limit.
fn count(word: &Piece) -> Result<u64, LoadError> {
    if !word.text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(word.error(msg!("expected-count", found = shortened(word.text))));
    }
    Ok(word.text.parse().unwrap_or(u64::MAX))
}
