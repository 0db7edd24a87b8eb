//! A bulky part of a save as one line of text, for `#[serde(with)]`.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::save::{MAX_SAVE_BYTES, soundness, transfer};

/// Replays were the first part to be packed.
const PREFIX: &str = "REPLAYS:";
/// Room for some fifteen thousand ancestors.
const MAX_UNPACKED_BYTES: u64 = 6 * MAX_SAVE_BYTES;

pub fn serialize<S: Serializer>(value: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
    transfer::pack(PREFIX, &serde_json::to_string(value).expect("a save is plain data")).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<T, D::Error> {
    let json =
        transfer::unpack(PREFIX, &String::deserialize(deserializer)?, MAX_UNPACKED_BYTES).map_err(Error::custom)?;
    let tree = serde_json::from_str(&json).map_err(Error::custom)?;
    if soundness::has_impossible_count(&tree) {
        return Err(Error::custom("a number that no game reaches"));
    }
    serde_json::from_value(tree).map_err(Error::custom)
}
