//! The tokens of DOT.

use std::borrow::Cow;
use std::ops::Range;

use crate::encoding::error::shortened;
use crate::import::LoadError;
use crate::text::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token<'a> {
    /// A name, a number, or a string without its quotes.
    Id(Cow<'a, str>),
    /// A keyword in lower case, or punctuation. Both kinds of edge are `--`.
    Mark(&'static str),
    End,
}

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
const MARKS: [&str; 10] = ["--", "{", "}", "[", "]", ";", ",", ":", "=", "+"];

/// Stands on one token, which the parser takes when it has a use for it.
pub(super) struct Lexer<'a> {
    pub(super) text: &'a str,
    pub(super) token: Token<'a>,
    pub(super) span: Range<usize>,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Result<Self, LoadError> {
        let (token, span) = (Token::End, 0..0);
        let mut lexer = Self { text, token, span };
        lexer.advance()?;
        Ok(lexer)
    }

    pub(super) fn error(&self, cause: Message) -> LoadError {
        LoadError::at(cause, self.text, self.span.clone())
    }

    /// `cause` is given what stands here as `found`.
    pub(super) fn refuse(&self, cause: Message) -> LoadError {
        self.error(match self.span.is_empty() {
            true => msg!("ends-too-soon"),
            false => cause.with("found", shortened(&self.text[self.span.clone()])),
        })
    }

    /// Takes this mark if it stands here.
    pub(super) fn take(&mut self, mark: &'static str) -> Result<bool, LoadError> {
        let is_here = self.token == Token::Mark(mark);
        if is_here {
            self.advance()?;
        }
        Ok(is_here)
    }

    pub(super) fn expect(&mut self, mark: &'static str) -> Result<(), LoadError> {
        match self.take(mark)? {
            true => Ok(()),
            false => Err(self.refuse(msg!("expected-mark", mark = mark))),
        }
    }

    /// Takes an id if one stands here, joining `"a" + "b"`.
    pub(super) fn take_id(&mut self) -> Result<Option<Cow<'a, str>>, LoadError> {
        if !matches!(self.token, Token::Id(_)) {
            return Ok(None);
        }
        let mut id = self.one_id()?;
        while self.take("+")? {
            id.to_mut().push_str(&self.one_id()?);
        }
        Ok(Some(id))
    }

    pub(super) fn expect_id(&mut self) -> Result<Cow<'a, str>, LoadError> {
        self.take_id()?.map_or_else(|| self.one_id(), Ok)
    }

    fn one_id(&mut self) -> Result<Cow<'a, str>, LoadError> {
        let Token::Id(id) = &mut self.token else {
            return Err(self.refuse(msg!("expected-name")));
        };
        let id = std::mem::take(id);
        self.advance().map(|()| id)
    }

    fn advance(&mut self) -> Result<(), LoadError> {
        let rest = self.skip_blanks()?;
        let start = self.text.len() - rest.len();
        self.span = start..start + rest.chars().next().map_or(0, char::len_utf8);
        let (token, length) = match rest.as_bytes() {
            [] => {
                let end = self.text.trim_end().len();
                (self.token, self.span) = (Token::End, end..end);
                return Ok(());
            }
            [b'"', ..] => quoted(rest).ok_or_else(|| self.error(msg!("unclosed-quote")))?,
            [b'<', ..] => html(rest).ok_or_else(|| self.error(msg!("dot-unclosed-html")))?,
            [b'-', b'>', ..] => (Token::Mark("--"), 2),
            _ => match MARKS.into_iter().find(|mark| rest.starts_with(mark)) {
                Some(mark) => (Token::Mark(mark), mark.len()),
                None => self.word(rest)?,
            },
        };
        (self.token, self.span) = (token, start..start + length);
        Ok(())
    }

    fn skip_blanks(&mut self) -> Result<&'a str, LoadError> {
        let mut rest = &self.text[self.span.end..];
        loop {
            rest = rest.trim_start();
            rest = if rest.starts_with('#') || rest.starts_with("//") {
                rest.split_once('\n').unwrap_or_default().1
            } else if let Some(comment) = rest.strip_prefix("/*") {
                let start = self.text.len() - rest.len();
                let open = || LoadError::at(msg!("unclosed-comment"), self.text, start..start + 2);
                comment.split_once("*/").ok_or_else(open)?.1
            } else {
                return Ok(rest);
            };
        }
    }

    fn word(&mut self, rest: &'a str) -> Result<(Token<'a>, usize), LoadError> {
        let is_inside = |c: char| {
            c.is_ascii_alphanumeric() || "_.".contains(c) || !(c.is_ascii() || c.is_whitespace())
        };
        let sign = usize::from(rest.starts_with('-'));
        let length = rest.len() - rest[sign..].trim_start_matches(is_inside).len();
        if length == sign {
            return Err(self.refuse(msg!("unexpected")));
        }
        // Graphviz would read `a-1` as two vertices, which nobody means.
        let is_glued = self.text[..self.span.start].ends_with(is_inside);
        let word = &rest[..length];
        if sign == 1 && (is_glued || word.parse::<f64>().is_err()) {
            return Err(self.error(msg!("dot-hyphen")));
        }
        let keyword = KEYWORDS
            .into_iter()
            .find(|it| it.eq_ignore_ascii_case(word));
        Ok((keyword.map_or(Token::Id(word.into()), Token::Mark), length))
    }
}

fn quoted(rest: &str) -> Option<(Token<'_>, usize)> {
    let plain = rest[1..].find(['"', '\\'])? + 1;
    if rest[plain..].starts_with('"') {
        return Some((Token::Id(rest[1..plain].into()), plain + 1));
    }
    let (mut id, mut characters) = (rest[1..plain].to_owned(), rest[plain..].chars());
    loop {
        match characters.next()? {
            '"' => return Some((Token::Id(id.into()), rest.len() - characters.as_str().len())),
            '\\' => match characters.next()? {
                '\n' => {}
                '\r' if characters.as_str().starts_with('\n') => _ = characters.next(),
                'n' => id.push('\n'),
                escaped @ ('"' | '\\') => id.push(escaped),
                other => id.extend(['\\', other]),
            },
            other => id.push(other),
        }
    }
}

fn html(rest: &str) -> Option<(Token<'_>, usize)> {
    let mut depth = 0_usize;
    let end = rest.bytes().position(|byte| {
        depth = depth + usize::from(byte == b'<') - usize::from(byte == b'>');
        depth == 0
    })?;
    Some((Token::Id(rest[1..end].into()), end + 1))
}
