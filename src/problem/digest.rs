//! Digests, by which changes and damage are noticed.

use sha2::{Digest, Sha256};

/// SHA-256 in hexadecimal. Each part follows its length, so that no two lists give the same bytes.
pub fn digest(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
