//! The start and the end of a stream of any length.

use std::io::{self, Write};

use crate::program::Limits;

const HEAD_BYTES: usize = Limits::OUTPUT_BYTES as usize;
const TAIL_BYTES: usize = 8 * 1024;

#[derive(Default)]
pub struct Capture {
    head: Vec<u8>,
    tail: Vec<u8>,
    total: u64,
    /// How much longer than usual the head may be.
    room: usize,
}

impl Capture {
    pub fn with_room(bytes: u64) -> Self {
        Self { room: usize::try_from(bytes).unwrap_or(usize::MAX), ..Self::default() }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let (head, tail) =
            bytes.split_at(bytes.len().min(HEAD_BYTES.saturating_add(self.room) - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        if self.tail.len() > 2 * TAIL_BYTES {
            self.tail.drain(..self.tail.len() - TAIL_BYTES);
        }
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    /// What was kept, with `...` on a line of its own where something was not.
    pub fn text(&self) -> String {
        let is_whole = self.total == (self.head.len() + self.tail.len()) as u64;
        let bytes = [&self.head[..], if is_whole { &b""[..] } else { b"\n...\n" }, &self.tail].concat();
        // Tools on Korean Windows write CP949. A cut can split a UTF-8 character, so only a whole stream is tested.
        if is_whole
            && std::str::from_utf8(&bytes).is_err()
            && let Some(text) =
                encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(&bytes)
        {
            return text.into_owned();
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
