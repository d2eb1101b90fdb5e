//! Values as texts for the store and the scripts, with one character for each byte.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub fn pack(value: &impl Serialize) -> String {
    postcard::to_stdvec(value).unwrap_or_default().into_iter().map(char::from).collect()
}

pub fn unpack<T: DeserializeOwned>(text: &str) -> Option<T> {
    postcard::from_bytes(&text.chars().map(|byte| byte as u8).collect::<Vec<_>>()).ok()
}
