//! Returns in mail and in chats' exports, as those programs write them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use super::*;
use crate::homework::tests::{mixed_set, won};
use crate::share::SharePayload;

fn codes() -> [String; 2] {
    ["Ann", "Bob"].map(|name| won(name, &mixed_set()).share_code())
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(String::from_utf8_lossy);
    Vec::from_iter(lines).join(between)
}

fn part(kind: &str, encoding: &str, body: &str) -> String {
    format!("Content-Type: {kind}\nContent-Transfer-Encoding: {encoding}\n\n{body}\n")
}

fn in_base64(kind: &str, text: &str) -> String {
    part(
        kind,
        "base64",
        &wrapped(&BASE64_STANDARD.encode(text), 76, "\n"),
    )
}

fn multipart(parts: &[String]) -> String {
    let parts = parts.join("--edge\n");
    format!(
        "From: Ann <ann@school.example>\nContent-Type: multipart/mixed; boundary=edge\n\n--edge\n{parts}--edge--\n"
    )
}

/// The players whose returns were found, and why any other was refused.
fn found(text: &str) -> (String, Vec<String>) {
    let loaded = load(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let player = |it: &SharePayload| match it {
        SharePayload::Submission(submission) => submission.player().to_owned(),
        _ => panic!(),
    };
    let players = Vec::from_iter(loaded.payloads.iter().map(|it| player(&it.payload)));
    (
        players.join(" "),
        loaded.refused.iter().map(|it| it.1.to_string()).collect(),
    )
}

#[test]
fn every_return_is_found_once() {
    let [ann, bob] = codes();
    let (plain, envelope) = (
        "text/plain; charset=utf-8",
        "From a@school.example Sun Jan 10 10:00:00 2027\n",
    );
    let link = format!("https://example.org/#{bob}");
    let cut_link = format!("<div>{ann}</div><a\nhref=\"{link}\">{}…</a>", &link[..70]);
    let (head, tail) = bob.split_at(100);
    let files = [
        format!("{envelope}Subject: Hi\n\n{ann}\n\n{envelope}{}", in_base64(plain, &format!("Готово\n{bob}"))),
        part("text/plain; format=flowed; delsp=yes", "quoted-printable", &wrapped(&format!("{ann} {bob}"), 70, "=20\n")),
        part(plain, "quoted-printable", &wrapped(&format!("{ann} {bob}"), 75, "=\n")).replace('\n', "\r\n"),
        multipart(&[part(plain, "7bit", &ann), in_base64("text/html", &cut_link)]),
        multipart(&[part(plain, "7bit", &ann), in_base64("application/octet-stream", &bob)]),
        multipart(&[part(plain, "7bit", &ann), part("message/rfc822", "7bit", &in_base64(plain, &bob))]),
        format!("<html><body><div>{}</div><p>{}</p></body></html>", wrapped(&ann, 30, "<wbr>"), wrapped(&bob, 50, "&#8203;")),
        json!({"name": "7B", "messages": [
            {"from": "Ann", "text": "game"},
            {"from": "Ann", "text": ["Done: ", {"type": "link", "text": ann}], "text_entities": [{"text": ann}]},
            {"from": "Bob", "text": head, "date": "2027-01-10"},
            {"from": "Bob", "text": tail},
        ]}).to_string(),
        json!([{"author": {"name": "Ann"}, "content": wrapped(&ann, 60, "\n")}, {"user": "U2", "text": format!("<{link}>")}]).to_string(),
        format!("From Ann: {ann}\nFrom Bob: {bob}"),
        format!("<Ann> {ann}\n<Bob> <{link}>"),
    ];
    for file in files {
        assert_eq!(found(&file), ("Ann Bob".to_owned(), Vec::new()), "{file}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_under_its_senders_name() {
    let [ann, bob] = codes();
    let chat = json!([{"from": "Ann", "text": ann}, {"from": "Bob", "text": bob[..90]}]);
    let (players, refused) = found(&chat.to_string());
    assert!(
        players == "Ann" && refused[0].starts_with("from Bob: "),
        "{refused:?}"
    );

    let run_together = part("text/plain", "7bit", &ann) + &in_base64("text/plain", &bob);
    for text in [format!("Pasted mail\n{run_together}"), run_together] {
        let (players, refused) = found(&text);
        assert_eq!(players, "Ann");
        assert!(refused[0].contains("cannot be decoded"), "{refused:?}");
    }
}
