//! A program as the tokens that renaming, comments and layout leave alone. It need not compile.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::source::{Language, SourceFile, pattern};

/// The words that shape a program in some language. Any other word is a name.
const KEYWORDS: [&str; 25] = [
    "False", "None", "True", "and", "break", "case", "class", "continue", "def", "do", "elif", "else",
    "false", "for", "if", "in", "new", "not", "null", "or", "return", "struct", "switch", "true", "while",
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Token {
    /// The hash of its spelling.
    Name(u64),
    Fixed(u64),
}

/// Each token with the index of its line.
pub fn tokens(file: &SourceFile) -> Vec<(Token, usize)> {
    static PYTHON: LazyLock<Regex> = LazyLock::new(|| lexer(r#"#.*|"""(?s:.*?)"""|'''(?s:.*?)'''"#));
    static BRACES: LazyLock<Regex> = LazyLock::new(|| lexer(r"//.*|/\*(?s:.*?)\*/"));
    let is_python =
        Language::of_file(Path::new(&file.name)).is_some_and(|language| language.name() == "python");
    let comment_starts: &[&str] = if is_python { &["#", "\"\"\"", "'''"] } else { &["//", "/*"] };
    let (mut tokens, mut line) = (Vec::new(), 0);
    let whole = format!("\n{}", file.text);
    for text in (if is_python { &PYTHON } else { &BRACES }).find_iter(&whole).map(|found| found.as_str()) {
        let is_ignored = comment_starts.iter().any(|start| text.starts_with(start))
            || text.starts_with(['\n', '{', '}', ';'])
            || text.trim().is_empty();
        match text {
            _ if is_ignored => line += text.matches('\n').count(),
            "++" | "--" => tokens.extend([&text[..1], "=", "1"].map(|text| (token(text), line - 1))),
            _ => tokens.push((token(text), line - 1)),
        }
    }
    tokens
}

/// A line that imports is matched along with the line end before it, and so ignored as layout is.
fn lexer(comments: &str) -> Regex {
    let imports = r"\n[ \t]*(?:import|from|package|using|#[ \t]*include)\b[^\n;]*";
    let strings = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    pattern(&format!(r"{imports}|\n|{comments}|{strings}|[\w\u{{AC00}}-\u{{D7A3}}]+|\+\+|--|\S"))
}

fn token(text: &str) -> Token {
    match text {
        _ if text.starts_with(['"', '\'']) => Token::Fixed(0),
        _ if text.starts_with(|first: char| first.is_alphabetic() || first == '_')
            && !KEYWORDS.contains(&text) =>
        {
            Token::Name(hash(text))
        }
        _ => Token::Fixed(hash(text)),
    }
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
