//! A fault in an input, shown on its line.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Locale, safe};
use crate::puzzle::board::limits::{MAX_LINE_BYTES, MAX_SKIPPED_BYTES};
use crate::puzzle::board::{Excerpt, ReadError, ReadErrorKind};

/// `error` as a whole message about the input called `name`, which is already safe to show.
pub fn render(locale: Locale, name: &str, error: &ReadError) -> String {
    let (mut message, hint) = describe(locale, name, error.kind());
    if let Some(board) = error.board() {
        message = locale.in_board(board, &message);
    }
    on_its_line(locale, name, error.excerpt.as_ref(), &message, hint.as_deref())
}

/// An error `message`, with the line that it is about and a remedy, where there are such.
pub fn on_its_line(
    locale: Locale,
    name: &str,
    excerpt: Option<&Excerpt>,
    message: &str,
    hint: Option<&str>,
) -> String {
    let mut group = Group::with_title(Level::ERROR.with_name(locale.error_label()).primary_title(message));
    if let Some(Excerpt { line, text, span }) = excerpt {
        let shown = |text: &str| safe::line(&text.replace('\t', " "));
        let marked = shown(&text[..span.start]).len()..shown(&text[..span.end]).len();
        let snippet = Snippet::source(shown(text)).line_start(*line).path(name);
        group = group.element(snippet.annotation(AnnotationKind::Primary.span(marked)));
    }
    if let Some(hint) = hint {
        group = group.element(Level::HELP.with_name(locale.hint_label()).message(hint));
    }
    Renderer::styled().render(&[group])
}

/// The cause, and the remedy where the cause does not imply it.
pub fn describe(locale: Locale, name: &str, kind: &ReadErrorKind) -> (String, Option<String>) {
    use ReadErrorKind::*;
    let message = match *kind {
        Io(ref error) => locale.cannot_read(name, &locale.io_cause(error)),
        NoBoard => locale.no_board(name),
        RowBeforeHeader => locale.row_before_header().into(),
        BadHeader => locale.bad_header().into(),
        TooLarge => locale.too_large(),
        TooFewColumns { archers, columns } => locale.too_few_columns(archers, columns),
        BadCell => locale.bad_cell().into(),
        RowLength { expected, found } => locale.row_length(expected, found),
        MissingRows { expected, found } => locale.missing_rows(expected, found),
        ExtraRow { expected } => locale.extra_row(expected),
        OneLineLength { expected, found } => locale.one_line_length(expected, found),
        Swapped { rows, columns } => locale.swapped(rows, columns),
        SecondBoard => locale.second_board().into(),
        LeadingCount => locale.leading_count().into(),
        WrongCount { expected, found } => locale.wrong_count(expected, found),
        Numbered => locale.numbered().into(),
        NotText { format: Some(format) } => locale.not_text_but(name, format),
        NotText { format: None } => locale.not_text(name),
        LineTooLong => locale.line_too_long(name, MAX_LINE_BYTES >> 20),
        TooMuchText => locale.too_much_text(name, MAX_SKIPPED_BYTES >> 20),
    };
    let hint = match *kind {
        NoBoard | BadHeader | RowBeforeHeader | LineTooLong | TooMuchText => {
            Some(locale.input_shape().into())
        }
        OneLineLength { .. } => Some(locale.one_line_remedy().into()),
        Swapped { rows, columns } => Some(locale.swapped_remedy(rows, columns)),
        SecondBoard | LeadingCount => Some(locale.batch_remedy().into()),
        Numbered => Some(locale.numbered_remedy().into()),
        NotText { .. } => Some(locale.not_text_remedy().into()),
        _ => None,
    };
    (message, hint)
}
