//! A board that is written into the source as an array.

use tree_sitter::Node;

use super::input::reads;
use crate::locate::parsed_file::{ParsedFile, statement_of};
use crate::source::pattern;
use crate::source::syntax::{Grammar, Splice, children};

pub struct PastedBoard<'a> {
    pub statement: Node<'a>,
    /// It replaces a board that was read.
    pub overwrites: bool,
    /// What makes the program use standard input, if that is plain.
    pub undoing: Vec<Splice>,
}

impl<'a> PastedBoard<'a> {
    pub fn find(code: &'a ParsedFile<'_>) -> Option<Self> {
        let array = code
            .nodes_of(&["list", "array_initializer", "initializer_list"])
            .find(|&array| is_board(code, array))?;
        let statement = statement_of(array);
        let sizes = sizes_beside(code, statement);
        let Some(read) = reads(code).find(|&read| !code.is_unreachable(read)) else {
            let undoing =
                (code.grammar == Grammar::Python).then(|| read_in_python(code, array, &sizes)).flatten();
            return Some(Self { statement, overwrites: false, undoing: undoing.unwrap_or_default() });
        };
        // An array that is only the first value of a variable does no harm.
        let overwrites =
            statement.kind() == "expression_statement" && read.start_byte() < statement.start_byte();
        let after_read = sizes.into_iter().filter(|size| read.start_byte() < size.start_byte());
        let removed = Vec::from_iter(after_read.chain([statement]));
        overwrites.then(|| Self { statement, overwrites, undoing: code.remove(&removed) })
    }
}

/// At least three rows of at least three zeros and ones. A table of directions has a -1.
fn is_board(code: &ParsedFile<'_>, array: Node<'_>) -> bool {
    let rows = children(array);
    let is_row = |&row: &Node<'_>| {
        let cells = children(row);
        row.kind() == array.kind()
            && cells.len() >= 3
            && cells.iter().all(|&cell| matches!(code.text_of(cell), "0" | "1"))
    };
    rows.len() >= 3 && rows.iter().all(is_row) && code.text_of(array).contains('1')
}

/// The statements right before and after `board` that set N, M or D to numbers.
fn sizes_beside<'a>(code: &ParsedFile<'_>, board: Node<'a>) -> Vec<Node<'a>> {
    let size = pattern(r"(?i)^[nmd](\s*,\s*[nmd])*\s*=[\s\d,()]+;?$");
    let statements = board.parent().map(children).unwrap_or_default();
    let at = statements.iter().position(|&statement| statement == board).unwrap_or(0);
    let is_size = |statement: &&Node<'_>| size.is_match(code.text_of(**statement));
    let before = statements[..at].iter().rev().take_while(is_size);
    let mut sizes: Vec<_> =
        before.chain(statements.iter().skip(at + 1).take_while(is_size)).copied().collect();
    sizes.sort_by_key(Node::start_byte);
    sizes
}

fn read_in_python(code: &ParsedFile<'_>, array: Node<'_>, sizes: &[Node<'_>]) -> Option<Vec<Splice>> {
    let (&first, others) =
        sizes.split_first().filter(|(first, _)| first.start_byte() < array.start_byte())?;
    let letters: String = sizes.iter().map(|&size| code.text_of(size)).collect();
    let [rows, columns, range] =
        ['n', 'm', 'd'].map(|name| letters.chars().find(|letter| letter.eq_ignore_ascii_case(&name)));
    let header = format!("{}, {}, {} = [int(x) for x in input().split()]", rows?, columns?, range?);
    let board = format!("[[int(x) for x in input().split()] for _ in range({})]", rows?);
    Some(
        [code.replace(first, &header), code.replace(array, &board)]
            .into_iter()
            .chain(code.remove(others))
            .collect(),
    )
}
