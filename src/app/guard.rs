//! Who may ask. The app runs code, so only the holder of its address may.
//!
//! | Check | Keeps out |
//! | --- | --- |
//! | The token | Other programs and other users of this computer |
//! | `Host` | A site that has pointed its own name at the loopback address |
//! | `Origin` | A script or a form on another site |

use std::io;

use axum::http::header::{AUTHORIZATION, HOST, ORIGIN};
use axum::http::{HeaderMap, Uri};
use sha2::{Digest, Sha256};

const TOKEN_BYTES: usize = 16;

pub enum Denial {
    Foreign,
    WrongToken,
}

pub struct Guard {
    port: u16,
    token: String,
}

impl Guard {
    pub fn new(port: u16) -> io::Result<Self> {
        let mut bytes = [0; TOKEN_BYTES];
        getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self { port, token: bytes.iter().map(|byte| format!("{byte:02x}")).collect() })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    pub fn check(&self, uri: &Uri, headers: &HeaderMap) -> Result<(), Denial> {
        let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
        let host = text(HOST).filter(|host| self.is_own(host)).ok_or(Denial::Foreign)?;
        if headers.get_all(ORIGIN).iter().any(|origin| *origin != format!("http://{host}")) {
            return Err(Denial::Foreign);
        }
        // Only the page takes its token from the address. No form or link can send a header.
        let token = match uri.path() {
            "/" => parameter(uri, "token"),
            _ => text(AUTHORIZATION).and_then(|value| value.strip_prefix("Bearer ")).map(str::to_owned),
        };
        // The time that it takes to compare digests tells nothing about the token.
        let is_right = token.is_some_and(|token| Sha256::digest(token) == Sha256::digest(&self.token));
        if is_right { Ok(()) } else { Err(Denial::WrongToken) }
    }

    fn is_own(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost") && port == self.port.to_string()
    }
}

/// A value in the query, as `URLSearchParams` writes it.
pub fn parameter(uri: &Uri, name: &str) -> Option<String> {
    let value = uri.query()?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    Some(percent_encoding::percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned())
}
