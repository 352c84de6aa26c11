//! The reader never panics, gives boards that read back the same, and does not care how its input
//! is cut into pieces.
#![no_main]

use std::io::{self, Read};

use castle_defense::board::{Board, ReadError, ReadErrorKind, Reader};

/// Hands out at most `size` bytes a call, as a pipe may.
struct Pieces<'a> {
    bytes: &'a [u8],
    size: usize,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.bytes).take(self.size as u64).read(buffer)
    }
}

/// All that a caller sees of one input, as a single board and as a batch.
#[derive(Debug, PartialEq)]
struct Reading {
    single: Result<Board, String>,
    batch: Vec<Board>,
    batch_error: Option<String>,
    ignored_lines: [Option<usize>; 2],
}

fn read(bytes: &[u8], size: usize) -> Reading {
    let [mut one, mut many] = [(); 2].map(|()| Reader::new(Pieces { bytes, size }));
    let single = one.only_board().map_err(|error| format!("{error:?}"));
    let mut batch = Vec::new();
    let error: Option<ReadError> = many.by_ref().find_map(|item| item.map(|board| batch.push(board)).err());
    // A batch does not wait to see whether a row too many follows. So that board is given before its
    // error, or not at all, as the row arrives.
    if let Some(error) = error.as_ref().filter(|error| matches!(error.kind(), ReadErrorKind::ExtraRow { .. }))
    {
        batch.truncate(error.board().expect("a batch numbers its boards") - 1);
    }
    let batch_error = error.map(|error| format!("{error} {error:?}"));
    Reading { single, batch, batch_error, ignored_lines: [one.ignored_line(), many.ignored_line()] }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = read(bytes, usize::MAX);
    for size in [1, 2 + bytes.len() % 13] {
        assert_eq!(read(bytes, size), whole, "in pieces of {size}");
    }
    if let Ok(board) = &whole.single {
        assert_eq!((&whole.batch[..], &whole.batch_error), (std::slice::from_ref(board), &None));
    }
    // One by one, because in a batch the header `1 1 1` after three columns is a row too many.
    for board in whole.batch {
        assert_eq!(read(board.to_string().as_bytes(), usize::MAX).single, Ok(board));
    }
});
