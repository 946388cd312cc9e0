//! Parcels are stored, and sent to a worker, as their codes.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Parcel;
use crate::homework::{Return, Set};
use crate::link_play::Friendly;
use crate::share::{Content, contents};

impl Set {
    pub fn share_code(&self) -> String {
        Parcel::Set(self.clone()).share_code()
    }
}

fn parcel<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Parcel, D::Error> {
    match contents(&String::deserialize(deserializer)?).next() {
        Some(Ok(Content::Parcel(parcel))) => Ok(parcel),
        Some(Err(fault)) => Err(Error::custom(fault)),
        Some(Ok(Content::Game(_))) | None => Err(Error::custom("not the code of a parcel")),
    }
}

impl Serialize for Set {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.share_code())
    }
}

impl<'de> Deserialize<'de> for Set {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match parcel(deserializer)? {
            Parcel::Set(set) => Ok(set),
            _ => Err(Error::custom("not the code of a set")),
        }
    }
}

impl Serialize for Return {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&Parcel::Return(self.clone()).share_code())
    }
}

impl<'de> Deserialize<'de> for Return {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match parcel(deserializer)? {
            Parcel::Return(returned) => Ok(returned),
            _ => Err(Error::custom("not the code of a return")),
        }
    }
}

impl Serialize for Friendly {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&Parcel::Friendly(Box::new(self.clone())).share_code())
    }
}

impl<'de> Deserialize<'de> for Friendly {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match parcel(deserializer)? {
            Parcel::Friendly(game) => Ok(*game),
            _ => Err(Error::custom("not the code of a game with a friend")),
        }
    }
}
