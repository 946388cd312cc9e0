//! graph6 and sparse6, the formats of nauty: a graph on each line, six bits to a character.

use std::collections::BTreeSet;

use super::LoadError;
use super::boards::Boards;
use super::piece::{Piece, is_comment};
use super::raw::RawGraph;
use crate::encoding::limits::{MAX_VERTICES, too_many_vertices};
use crate::text::{Message, msg};

const HEADERS: [&str; 2] = [">>graph6<<", ">>sparse6<<"];

pub(super) fn recognises(text: &str) -> bool {
    if HEADERS.iter().any(|it| text.trim_start().starts_with(it)) {
        return true;
    }
    let sample: Vec<&str> = graphs(text).take(20).map(|(_, line)| line.text).collect();
    let is_encoded = |line: &&str| body(line).chars().all(is_digit);
    let is_whole = |line: &&str| {
        let graph = size(line.as_bytes());
        graph.is_ok_and(|(size, digits)| is_dense_graph(size, digits))
    };
    // Words are spelt with the right characters, and so are `AC` and `A|B`.
    let is_words = |line: &&str| line.contains('|') || line.chars().all(char::is_alphabetic);
    let is_telling = |line: &&str| {
        line.starts_with(':') || !is_words(line) || (line.len() > 2 && is_whole(line))
    };
    let encoded = sample.iter().copied().filter(is_encoded).count();
    2 * encoded > sample.len()
        && (sample.iter().all(is_whole) || sample.iter().any(|it| is_encoded(it) && is_telling(it)))
}

pub(super) fn read(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    let mut last_graph = None;
    for (number, line) in graphs(text) {
        let before = last_graph.take();
        let placed = |error: LoadError, at: Piece| error.on_line(number, at.file, at.span());
        let body = body(line.text);
        if let Some(found) = body.matches(|c| !is_digit(c)).next() {
            let error = msg!("graph6-character", found = found).into();
            boards.add_built(Err(placed(error, line.part(found))))?;
            continue;
        }
        let is_change = line.text.starts_with(';');
        let size = match &before {
            _ if !is_change => size(body.as_bytes()),
            Some((size, _)) => Ok((*size, body.as_bytes())),
            None => Err(msg!("graph6-nothing-before")),
        };
        // The vertices cost as much to make where the rest of the line turns out bad.
        boards.make_room(size.as_ref().map_or(0, |&(size, _)| size as usize))?;
        let raw = size.and_then(|(size, digits)| match before {
            Some((_, edges)) if is_change => changed(edges, sparse(size, digits)?),
            _ if line.text.starts_with(':') => sparse(size, digits),
            _ => dense(size, digits),
        });
        last_graph = (raw.as_ref().ok()).map(|raw| (raw.names.len() as u64, raw.edges.clone()));
        boards.make_room(raw.as_ref().map_or(0, |raw| raw.edges.len()))?;
        let game = match raw {
            Ok(raw) => boards.game_of(raw),
            Err(cause) => Err(cause.into()),
        };
        boards.add_built(game.map_err(|error| placed(error, line)))?;
    }
    Ok(())
}

/// Each with the number of its line, of which it is a piece.
fn graphs(text: &str) -> impl Iterator<Item = (usize, Piece<'_>)> {
    (1..).zip(text.lines()).filter_map(|(number, file)| {
        let line = file.trim();
        let after_header = HEADERS.iter().find_map(|it| line.strip_prefix(it));
        let text = after_header.unwrap_or(line);
        let is_graph = !text.is_empty() && !is_comment(text);
        is_graph.then_some((number, Piece { file, text }))
    })
}

/// `:` opens sparse6, and `;` a line of sparse6 that gives only what differs from the last graph.
fn body(line: &str) -> &str {
    line.strip_prefix([':', ';']).unwrap_or(line)
}

/// The edges that are in just one of the two, in the order of sparse6.
fn changed(before: Vec<[u32; 2]>, mut change: RawGraph) -> Result<RawGraph, Message> {
    let ordered = |edges: Vec<[u32; 2]>| BTreeSet::from_iter(edges.iter().map(|it| (it[1], it[0])));
    let (before, toggled) = (ordered(before), ordered(std::mem::take(&mut change.edges)));
    for &(to, from) in before.symmetric_difference(&toggled) {
        change.add_edge([from, to])?;
    }
    Ok(change)
}

fn is_digit(character: char) -> bool {
    ('?'..='~').contains(&character)
}

fn bits(digits: &[u8]) -> impl Iterator<Item = u64> {
    let of_digit = |digit: u8| (0..6).rev().map(move |bit| u64::from(digit >> bit & 1));
    digits
        .iter()
        .flat_map(move |it| of_digit(it.wrapping_sub(b'?')))
}

/// The number of vertices, and the digits that follow it.
fn size(digits: &[u8]) -> Result<(u64, &[u8]), Message> {
    let split = match digits {
        [b'~', b'~', rest @ ..] => rest.split_at_checked(6),
        [b'~', rest @ ..] => rest.split_at_checked(3),
        _ => digits.split_at_checked(1),
    };
    let (size, rest) = split.ok_or_else(|| msg!("graph6-no-size"))?;
    match bits(size).fold(0, |number, bit| number << 1 | bit) {
        size if size > MAX_VERTICES as u64 => Err(too_many_vertices()),
        size => Ok((size, rest)),
    }
}

fn dense_length(size: u64) -> usize {
    let digits = (size * size.saturating_sub(1) / 2).div_ceil(6);
    usize::try_from(digits).unwrap_or(usize::MAX)
}

/// Whether the digits are as many as the size asks for, with no bit set past the last pair.
fn is_dense_graph(size: u64, digits: &[u8]) -> bool {
    let spare_bits = (6 - size * size.saturating_sub(1) / 2 % 6) % 6;
    let last = digits.last().map_or(0, |digit| digit.wrapping_sub(b'?'));
    digits.len() == dense_length(size) && u64::from(last.trailing_zeros()) >= spare_bits
}

/// The upper triangle of the adjacency matrix, column by column.
fn dense(size: u64, digits: &[u8]) -> Result<RawGraph, Message> {
    let (expected, found) = (dense_length(size), digits.len());
    if found != expected {
        let cause = msg!("graph6-length", size = size, expected = expected);
        return Err(cause.with("found", found));
    }
    let mut raw = RawGraph::numbered(0, size)?;
    let mut column_start = 0;
    let mut to = 1;
    for (index, digit) in (0..).zip(digits).filter(|&(_, &digit)| digit != b'?') {
        for (place, _) in (index * 6..).zip(bits(&[*digit])).filter(|it| it.1 == 1) {
            while place >= column_start + to {
                (column_start, to) = (column_start + to, to + 1);
            }
            if to >= size {
                return Err(msg!("graph6-padding"));
            }
            raw.add_edge([(place - column_start) as u32, to as u32])?;
        }
    }
    Ok(raw)
}

/// Groups of a bit that steps on to the next vertex, and a number: a jump, or an edge back.
fn sparse(size: u64, digits: &[u8]) -> Result<RawGraph, Message> {
    let mut raw = RawGraph::numbered(0, size)?;
    let width = (u64::BITS - size.saturating_sub(1).leading_zeros()) as usize;
    let (mut bits, mut left, mut current) = (bits(digits), digits.len() * 6, 0);
    while left > width {
        current += bits.next().unwrap_or_default();
        let other = (bits.by_ref().take(width)).fold(0, |number, bit| number << 1 | bit);
        if current.max(other) >= size {
            break;
        }
        left -= width + 1;
        if other > current {
            current = other;
        } else {
            raw.add_edge([other as u32, current as u32])?;
        }
    }
    // Padding is all ones. Whole characters of anything else are a cut or a stray edge.
    let unread = &digits[digits.len() - left / 6..];
    if left > 6 && unread.iter().any(|&digit| digit != b'~') {
        return Err(msg!("graph6-padding"));
    }
    Ok(raw)
}
