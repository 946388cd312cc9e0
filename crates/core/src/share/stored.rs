//! Payloads are stored, and sent to a worker, as their codes.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::SharePayload;
use crate::homework::{Set, Submission};
use crate::link_play::LinkGame;
use crate::share::{Content, contents};

impl Set {
    pub fn share_code(&self) -> String {
        SharePayload::Set(self.clone()).share_code()
    }
}

impl Submission {
    pub fn share_code(&self) -> String {
        SharePayload::Submission(self.clone()).share_code()
    }
}

fn payload<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SharePayload, D::Error> {
    match contents(&String::deserialize(deserializer)?).next() {
        Some(Ok(Content::Payload(payload))) => Ok(payload),
        Some(Err(fault)) => Err(Error::custom(fault)),
        Some(Ok(Content::Game(_))) | None => Err(Error::custom(
            "not the code of a set, a return or a game with a friend",
        )),
    }
}

impl Serialize for Set {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.share_code())
    }
}

impl<'de> Deserialize<'de> for Set {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match payload(deserializer)? {
            SharePayload::Set(set) => Ok(set),
            _ => Err(Error::custom("not the code of a set")),
        }
    }
}

impl Serialize for Submission {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.share_code())
    }
}

impl<'de> Deserialize<'de> for Submission {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match payload(deserializer)? {
            SharePayload::Submission(submission) => Ok(submission),
            _ => Err(Error::custom("not the code of a return")),
        }
    }
}

impl Serialize for LinkGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&SharePayload::LinkGame(Box::new(self.clone())).share_code())
    }
}

impl<'de> Deserialize<'de> for LinkGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match payload(deserializer)? {
            SharePayload::LinkGame(game) => Ok(*game),
            _ => Err(Error::custom("not the code of a game with a friend")),
        }
    }
}
