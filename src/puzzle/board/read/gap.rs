//! The lines between boards, and where the next board starts.

use super::error::{ReadError, ReadErrorKind};
use super::fields::{Fields, LineKind};
use super::header::{Header, OneLine};
use super::labelled::{Labelled, Sizes, resembles_board};
use super::line::{Excerpt, Line};
use super::lines::Lines;
use super::wrapping::{Comments, Unwrapped};
use super::{clean, rows};

/// What the next line is, once all that precedes a board has been passed over.
pub(super) enum Start {
    /// A line of numbers and nothing else.
    Numbers,
    /// The first rows of a board whose header stood among words. They begin at this byte.
    Rows(Header, usize),
    /// Whole boards, among words.
    Boards(OneLine),
}

/// A header among words, which is one only if rows follow it.
struct Candidate {
    sizes: Sizes,
    excerpt: Excerpt,
    is_comment: bool,
}

/// What has been seen outside the boards.
pub(super) struct Gap {
    pub archers: usize,
    pub comments: Comments,
    pub count: Option<(usize, Excerpt)>,
    pub ignored_line: Option<usize>,
    /// The rows and columns of the last board read.
    last_size: Option<(usize, usize)>,
    candidate: Option<Candidate>,
    /// All before the first board, in case the input's only boards are commented out.
    preamble: String,
}

impl Gap {
    pub fn new() -> Self {
        Self {
            archers: 1,
            comments: Comments::Skipped,
            count: None,
            ignored_line: None,
            last_size: None,
            candidate: None,
            preamble: String::new(),
        }
    }

    /// Starts the gap that follows a board of this size.
    #[inline]
    pub fn open_after(&mut self, rows: usize, columns: usize) {
        (self.last_size, self.candidate) = (Some((rows, columns)), None);
    }

    /// Passes over what surrounds boards. It gives `None` at the end of the input or, unless it may
    /// `wait`, of the input that has already arrived.
    #[inline]
    pub fn skip(&mut self, lines: &mut Lines<'_>, wait: bool) -> Result<Option<Start>, ReadError> {
        if clean::header(lines.buffered()).is_some() {
            Ok(Some(Start::Numbers))
        } else {
            self.skip_lines(lines, wait)
        }
    }

    #[cold]
    fn skip_lines(&mut self, lines: &mut Lines<'_>, wait: bool) -> Result<Option<Start>, ReadError> {
        while clean::header(lines.buffered()).is_none() {
            if !wait && !lines.is_ready() {
                return Ok(None);
            }
            match lines.peek()? {
                Some(line) => match self.examine(&line)? {
                    None => lines.pass_over(),
                    start => return Ok(start),
                },
                None if self.last_size.is_none() && self.comments == Comments::Skipped => {
                    *lines = Lines::new(std::io::Cursor::new(std::mem::take(&mut self.preamble)));
                    *self = Self { archers: self.archers, comments: Comments::Read, ..Self::new() };
                }
                None => return Ok(None),
            }
        }
        Ok(Some(Start::Numbers))
    }

    /// `None` for a line to pass over. Examining any other line again gives the same again.
    fn examine(&mut self, line: &Line<'_>) -> Result<Option<Start>, ReadError> {
        let fields = Fields::new(&line.text);
        let start = match LineKind::of(&line.text) {
            LineKind::Blank => None,
            LineKind::Text => self.examine_text(line)?,
            _ if fields.is_date() || fields.starts_with_list_mark() => self.examine_text(line)?,
            kind => self.examine_numbers(line, kind)?,
        };
        if start.is_none() && self.last_size.is_none() {
            self.preamble.extend([&line.text, "\n"]);
        }
        Ok(start)
    }

    fn examine_numbers(&mut self, line: &Line<'_>, kind: LineKind) -> Result<Option<Start>, ReadError> {
        let fields = Fields::new(&line.text);
        if let Some(header) = self.confirmed_by(&fields) {
            return Ok(Some(Start::Rows(header, 0)));
        }
        self.refuse_extra_row(line, &fields)?;
        match (kind, fields.lone()) {
            (LineKind::LoneInteger(count), _) if self.last_size.is_none() => match self.count {
                None => self.count = Some((count, Excerpt::whole(line))),
                Some(_) => return Ok(Some(Start::Numbers)),
            },
            (_, Some(field)) if !is_unsplit_row(field.text) => self.note_ignored(line),
            _ => return Ok(Some(Start::Numbers)),
        }
        Ok(None)
    }

    fn examine_text(&mut self, line: &Line<'_>) -> Result<Option<Start>, ReadError> {
        if !line.text.contains(|character: char| character.is_ascii_digit()) {
            if line.text.contains(char::is_alphabetic) {
                self.note_ignored(line);
            }
            return Ok(None);
        }
        let unwrapped = Unwrapped::new(&line.text, self.comments);
        let labelled = Labelled::find(&line.text, &unwrapped);
        if let Some(Labelled::Sizes(sizes, _)) = labelled
            && unwrapped.is_comment
        {
            self.propose(sizes, line, true);
        } else if !unwrapped.is_comment
            && let Some(start) = self.start_in_text(line, &unwrapped, labelled)?
        {
            return Ok(Some(start));
        }
        self.note_ignored(line);
        Ok(None)
    }

    fn start_in_text(
        &mut self,
        line: &Line<'_>,
        unwrapped: &Unwrapped,
        labelled: Option<Labelled<'_>>,
    ) -> Result<Option<Start>, ReadError> {
        // Such an error is the next board's, so it must not be raised while looking ahead from the last.
        let refused = |error| Start::Boards(OneLine::refused(error));
        let fault = |kind| ReadError::at(Excerpt::whole(line), kind);
        let (mut rows_start, mut error) = (0, None);
        match labelled {
            Some(Labelled::Sizes(sizes, end)) => {
                self.propose(sizes, line, false);
                rows_start = end;
            }
            Some(Labelled::Longer { numbers, is_numbered }) => {
                let found = OneLine::read_labelled(line, numbers, is_numbered, self.archers);
                if found.error.is_none() {
                    return Ok(Some(Start::Boards(found)));
                }
                error = found.error;
            }
            None => {}
        }
        if let Some(row) = unwrapped.rows_from(rows_start).find(|row| row.cells().nth(2).is_some()) {
            if let Some(header) = self.confirmed_by(&row) {
                return Ok(Some(Start::Rows(header, rows_start)));
            }
            self.refuse_extra_row(line, &row)?;
            if row.is_all_cells() {
                return Ok(Some(refused(fault(ReadErrorKind::RowBeforeHeader))));
            }
        }
        Ok(resembles_board(&line.text)
            .then(|| refused(error.unwrap_or_else(|| fault(ReadErrorKind::BadHeader)))))
    }

    /// Takes `sizes` as the next header. Those that it lacks may have stood on earlier lines.
    fn propose(&mut self, mut sizes: Sizes, line: &Line<'_>, is_comment: bool) {
        if let Some(earlier) = &self.candidate {
            if is_comment && !earlier.is_comment {
                return;
            }
            if is_comment == earlier.is_comment {
                sizes = std::array::from_fn(|index| sizes[index].or(earlier.sizes[index]));
            }
        }
        self.candidate = Some(Candidate { sizes, excerpt: Excerpt::whole(line), is_comment });
    }

    /// The candidate header, if `fields` are meant as its first row.
    fn confirmed_by(&mut self, fields: &Fields<'_>) -> Option<Header> {
        let Some(Candidate { sizes: [Some(rows), Some(columns), Some(range)], excerpt, .. }) =
            &self.candidate
        else {
            return None;
        };
        if !rows::is_meant_as_row(fields, *columns) {
            return None;
        }
        self.ignored_line.take_if(|line| *line >= excerpt.line);
        Some(Header { sizes: [*rows, *columns, *range], excerpt: excerpt.clone() })
    }

    fn refuse_extra_row(&self, line: &Line<'_>, fields: &Fields<'_>) -> Result<(), ReadError> {
        match self.last_size {
            Some((rows, columns)) if rows::is_extra_row(fields, columns) => {
                Err(ReadError::at(Excerpt::whole(line), ReadErrorKind::ExtraRow { expected: rows }))
            }
            _ => Ok(()),
        }
    }

    fn note_ignored(&mut self, line: &Line<'_>) {
        if self.last_size.is_some() {
            self.ignored_line.get_or_insert(line.number);
        }
    }
}

/// Whether a lone number is a row whose header was not understood. No answer starts with a zero.
fn is_unsplit_row(digits: &str) -> bool {
    digits.len() >= 3 && digits.starts_with('0') && digits.bytes().all(|digit| matches!(digit, b'0' | b'1'))
}
