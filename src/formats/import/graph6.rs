//! graph6 and sparse6, the formats of nauty: a graph on each line, six bits to a character.

use super::raw::{Boards, RawGraph};
use super::{Piece, is_comment, lines};
use crate::formats::LoadError;
use crate::level::limits::{MAX_VERTICES, too_many_vertices};
use crate::text::{Message, msg};

const HEADERS: [&str; 2] = [">>graph6<<", ">>sparse6<<"];

pub(super) fn recognises(text: &str) -> bool {
    let sample: Vec<&str> = graphs(text).take(5).map(|line| line.text).collect();
    let is_encoded = |line: &&str| line.strip_prefix(':').unwrap_or(line).chars().all(is_digit);
    // `A|B` is spelt with the right characters, but has the wrong length.
    let is_row = |line: &&str| {
        let is_whole = size(line.as_bytes()).is_ok_and(|(n, rest)| rest.len() == dense_length(n));
        line.contains('|') && !line.starts_with(':') && !is_whole
    };
    HEADERS.iter().any(|it| text.trim_start().starts_with(it))
        || (sample.iter().all(is_encoded) && !sample.iter().all(is_row))
}

pub(super) fn read(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    for line in graphs(text) {
        let body = line.text.strip_prefix(':').unwrap_or(line.text);
        if let Some((at, found)) = body.char_indices().find(|&(_, c)| !is_digit(c)) {
            let found = &body[at..at + found.len_utf8()];
            return Err(line
                .part(found)
                .error(msg!("graph6-character", found = found)));
        }
        let read = if line.text.starts_with(':') {
            sparse
        } else {
            dense
        };
        let raw = size(body.as_bytes()).and_then(|(size, digits)| {
            let raw = read(size, digits)?;
            boards.make_room(raw.names.len() + raw.edges.len())?;
            Ok(raw)
        });
        let added = boards.add(raw.map_err(|cause| line.error(cause))?);
        added.map_err(|error| error.placed(text, line.span()))?;
    }
    Ok(())
}

fn graphs(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let bare = lines(text).map(|line| {
        let after_header = HEADERS.iter().find_map(|it| line.text.strip_prefix(it));
        line.part(after_header.unwrap_or(line.text))
    });
    bare.filter(|line| !line.text.is_empty() && !is_comment(line.text))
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
    // Padding only fills the last character; anything longer is a cut or a stray edge.
    if left > 6 {
        return Err(msg!("graph6-padding"));
    }
    Ok(raw)
}
