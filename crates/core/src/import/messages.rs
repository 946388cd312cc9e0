//! Takes the words out of mail and of chats' exports, where an encoding or markup may hide a code.

use std::borrow::Cow;

use mail_parser::decoders::html::html_to_text;
use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{HeaderName, MessageParser, PartType};
use rustc_hash::FxHashSet;
use serde_json::Value;

use super::boards::Boards;
use super::{LoadError, decode};
use crate::encoding::error::shortened_to;
use crate::level::FileError;
use crate::share::{self, Content};
use crate::text::msg;

const ENCODING_HEADER: &str = "content-transfer-encoding:";
/// What only our own JSON and a graph's have at the top.
const DATA_KEYS: [&str; 4] = ["game", "terminals", "nodes", "shannon_backup"];
/// As Telegram, Slack, Discord and Messenger call it.
const SENDER_KEYS: [&str; 4] = ["from", "user", "author", "sender_name"];

/// What one person sent.
#[derive(Default)]
pub(super) struct Posting {
    /// Empty where the file does not say.
    sender: String,
    text: String,
    /// A part of it could not be decoded, and may have held a code.
    is_garbled: bool,
}

/// `None` for any other file, and for one that holds no code. It takes bytes, since each part of a
/// mail has an encoding of its own.
pub(super) fn postings(bytes: &[u8]) -> Option<Vec<Posting>> {
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let bytes = bytes.trim_ascii_start();
    let postings = match bytes.first()? {
        b'<' => page(&decode(bytes, None).ok()?.0)?,
        b'{' | b'[' => chat(&decode(bytes, None).ok()?.0)?,
        _ if !is_mail(bytes) => return None,
        _ if bytes.starts_with(b"From ") => {
            let mails = MessageIterator::new(bytes).flatten();
            mails.map(|it| mail(it.contents())).collect::<Option<_>>()?
        }
        _ => vec![mail(bytes)?],
    };
    (postings.iter().any(|it| share::is_code(&it.text))).then_some(postings)
}

/// A code counts once, since a mail repeats itself in plain text and in HTML, and replies quote it.
pub(super) fn read(postings: &[Posting], boards: &mut Boards) -> Result<(), LoadError> {
    let mut seen = FxHashSet::default();
    for posting in postings {
        let garbled = posting.is_garbled.then(|| Err(msg!("mail-garbled").into()));
        for content in share::contents(&posting.text).chain(garbled) {
            let content = content.map_err(|fault| posting.blamed(fault));
            let key = match &content {
                Ok(Content::Game(game)) => game.share_code(),
                Ok(Content::Payload(payload)) => payload.share_code(),
                Err(fault) => fault.to_string(),
            };
            if seen.insert(key) {
                boards.add_content(content)?;
            }
        }
    }
    Ok(())
}

/// For any other text with codes. Mail that was pasted into it, or damaged, may hide more of them.
pub(super) fn read_plain(text: &str, boards: &mut Boards) -> Result<(), LoadError> {
    let hides_text = text.contains("Content-Transfer-Encoding: base64");
    let garbled = hides_text.then(|| Err(msg!("mail-garbled").into()));
    let mut contents = share::contents(text).chain(garbled);
    contents.try_for_each(|it| boards.add_content(it))
}

impl Posting {
    /// A line of the decoded text is none of the file's, so the sender says where the fault is.
    fn blamed(&self, fault: FileError) -> FileError {
        if self.sender.is_empty() {
            return fault;
        }
        let sender = shortened_to(&self.sender, 80);
        msg!("in-message", sender = sender, cause = fault.message).into()
    }
}

fn lines_starting(bytes: &[u8], opening: &str) -> usize {
    let starts = |line: &&[u8]| {
        let start = line.get(..opening.len());
        start.is_some_and(|it| it.eq_ignore_ascii_case(opening.as_bytes()))
    };
    bytes.split(|&it| it == b'\n').filter(starts).count()
}

/// A chat's lines look like headers too, so only those of MIME tell.
fn is_mail(bytes: &[u8]) -> bool {
    let first_word = bytes.split(u8::is_ascii_whitespace).next();
    first_word.is_some_and(|it| it.contains(&b':') || it == b"From")
        && lines_starting(bytes, "content-type:") + lines_starting(bytes, ENCODING_HEADER) > 0
}

fn mail(bytes: &[u8]) -> Option<Posting> {
    let message = MessageParser::default().parse(bytes)?;
    let sender = message.from().and_then(|it| it.first());
    let sender = sender.and_then(|it| it.name().or(it.address()));
    let mut posting = Posting {
        sender: sender.unwrap_or_default().to_owned(),
        // Whatever stands among the headers is searched too, such as a code in the subject.
        text: String::from_utf8_lossy(&bytes[..message.root_part().offset_body as usize]).into(),
        is_garbled: false,
    };
    let encoded_parts = add_parts(&message, &mut posting);
    // Mails that were run together leave the later ones inside the body of the first.
    posting.is_garbled |= encoded_parts < lines_starting(bytes, ENCODING_HEADER);
    Some(posting)
}

/// With attachments and forwarded mails. Returns how many parts name their encoding.
fn add_parts(message: &mail_parser::Message, posting: &mut Posting) -> usize {
    let mut encoded_parts = 0;
    for part in &message.parts {
        let mut headers = part.headers.iter();
        encoded_parts +=
            usize::from(headers.any(|it| it.name == HeaderName::ContentTransferEncoding));
        posting.is_garbled |= part.is_encoding_problem;
        let text = match &part.body {
            PartType::Text(text) => Cow::Borrowed(&**text),
            PartType::Html(html) => without_markup(html).into(),
            PartType::Binary(bytes) | PartType::InlineBinary(bytes) => {
                decode(bytes, None).map(|it| it.0).unwrap_or_default()
            }
            PartType::Message(inner) => {
                encoded_parts += add_parts(inner, posting);
                continue;
            }
            PartType::Multipart(_) => continue,
        };
        posting.text.extend([&text, "\n"]);
    }
    encoded_parts
}

/// GraphML opens with a tag too, and a plain chat may open with `<Ann>`.
fn page(html: &str) -> Option<Vec<Posting>> {
    let has_markup = ["</", "<br", "<wbr"].iter().any(|it| html.contains(it));
    (has_markup && !html.contains("<graphml")).then(|| {
        vec![Posting {
            text: without_markup(html),
            ..Posting::default()
        }]
    })
}

/// A link that holds a code stands for its address, since its words are often cut short.
fn without_markup(html: &str) -> String {
    let html = html
        .replace(['\r', '\n'], " ")
        .replace("<A ", "<a ")
        .replace("</A>", "</a>");
    let mut pieces = html.split("<a ");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (_, target) = piece.split_once("href=").unwrap_or_default();
        let address = target.split(['"', '\'']).nth(1);
        match address.filter(|it| share::is_code(it)) {
            Some(address) => {
                let (_, after) = piece.split_once("</a>").unwrap_or(("", piece));
                plain.extend([" ", address, " ", after]);
            }
            None => plain.extend(["<a ", piece]),
        }
    }
    html_to_text(&plain.replace("</div>", "<br>"))
}

fn chat(json: &str) -> Option<Vec<Posting>> {
    if !share::is_code(json) {
        return None;
    }
    let root: Value = serde_json::from_str(json).ok()?;
    if DATA_KEYS.iter().any(|key| root.get(key).is_some()) {
        return None;
    }
    let mut postings = Vec::new();
    add_strings(&root, "", "", &mut postings);
    Some(postings)
}

/// What one sender says in a row is joined, since a chat cuts a long code into several messages.
fn add_strings(value: &Value, key: &str, sender: &str, postings: &mut Vec<Posting>) {
    match value {
        Value::String(text) if ["text", "content"].contains(&key) || share::is_code(text) => {
            match postings.last_mut().filter(|it| it.sender == sender) {
                Some(posting) => posting.text.extend(["\n", text]),
                None => postings.push(Posting {
                    sender: sender.to_owned(),
                    text: text.clone(),
                    is_garbled: false,
                }),
            }
        }
        Value::Array(items) => {
            for item in items {
                add_strings(item, key, sender, postings);
            }
        }
        Value::Object(fields) => {
            let named = SENDER_KEYS.iter().find_map(|it| fields.get(*it));
            let named = named.and_then(|it| it.get("name").unwrap_or(it).as_str());
            // Telegram gives each message's text again in that field.
            for (key, field) in fields.iter().filter(|(key, _)| *key != "text_entities") {
                add_strings(field, key, named.unwrap_or(sender), postings);
            }
        }
        _ => {}
    }
}
