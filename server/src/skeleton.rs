//! Which names can be mistaken for each other, by Unicode's UTS 39.

use sha2::{Digest, Sha256};

use crate::name::NameKey;

/// What a text looks like. It is kept as a hash, since one character's skeleton can be a whole phrase.
pub struct Skeleton([u8; 32]);

impl Skeleton {
    /// Two names are confusable if they share one of these. A name stands for all its cases, but only its own shows
    /// that `AIi` passes for `Ali`.
    pub fn of_name(name: &str) -> [Self; 2] {
        [name, NameKey::of(name).as_str()]
            .map(|text| Self(Sha256::digest(unicode_security::skeleton(text).collect::<String>()).into()))
    }

    /// Skeletons from different versions cannot be compared.
    pub fn unicode_version() -> String {
        let (major, minor, update) = unicode_security::UNICODE_VERSION;
        format!("{major}.{minor}.{update}")
    }

    pub fn to_vec(&self) -> Vec<u8> {
        self.0.to_vec()
    }
}
