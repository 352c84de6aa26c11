//! Types, as text without spaces: `int`, `bool`, `int[][]`, `vector<pair<int,int>>`. An unknown one is
//! empty. Python's are guessed from use, and spelled in the same way.

pub const INT: &str = "int";
pub const BOOL: &str = "bool";

pub fn normalized(written: &str) -> String {
    let text: String = written.replace("std::", "").split_whitespace().collect();
    match text.as_str() {
        "Integer" | "size_t" => INT.to_owned(),
        "boolean" | "Boolean" => BOOL.to_owned(),
        _ => text,
    }
}

pub fn is_scalar(kind: &str) -> bool {
    kind == INT || kind == BOOL
}

pub fn is_array(kind: &str) -> bool {
    kind.ends_with(']')
}

/// `vector` for `vector<int>`.
pub fn template(kind: &str) -> &str {
    kind.split('<').next().unwrap_or_default()
}

/// What stands between the outer angle brackets.
pub fn parameters(kind: &str) -> Vec<String> {
    let Some((_, inner)) = kind.strip_suffix('>').and_then(|kind| kind.split_once('<')) else {
        return Vec::new();
    };
    let mut depth = 0;
    let is_separator = |letter| {
        depth += i32::from(letter == '<') - i32::from(letter == '>');
        letter == ',' && depth == 0
    };
    inner.split(is_separator).map(normalized).collect()
}

/// A list, queue, set or map.
pub fn is_collection(kind: &str) -> bool {
    let name = template(kind).to_lowercase();
    !is_array(kind)
        && ["list", "vector", "queue", "deque", "stack", "set", "map"].iter().any(|end| name.ends_with(end))
}

/// What an array or a collection holds.
pub fn element(kind: &str) -> String {
    if is_array(kind) {
        let name_end = kind.rfind('>').unwrap_or(0);
        let bracket = |letter| kind[name_end..].find(letter).map_or(0, |at| name_end + at);
        normalized(&format!("{}{}", &kind[..bracket('[')], &kind[bracket(']') + 1..]))
    } else if is_collection(kind) && !template(kind).to_lowercase().ends_with("map") {
        parameters(kind).into_iter().next().unwrap_or_default()
    } else {
        String::new()
    }
}

/// How many indices lead to a number or a truth value, and which of the two it is.
pub fn grid(kind: &str) -> Option<(usize, &'static str)> {
    if let Some(scalar) = [INT, BOOL].into_iter().find(|scalar| *scalar == kind) {
        return Some((0, scalar));
    }
    let (rank, scalar) = (is_array(kind) || template(kind) == "vector").then(|| grid(&element(kind)))??;
    Some((rank + 1, scalar))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elements_are_found_in_arrays_and_collections() {
        assert_eq!(element("int[15][16]"), "int[16]");
        assert_eq!(element("List<int[]>[]"), "List<int[]>");
        assert_eq!(element("Queue<Integer>"), INT);
        assert_eq!(parameters("pair<pair<int,int>,int>"), ["pair<int,int>", INT]);
        assert_eq!([grid("boolean[][]"), grid("vector<vector<int>>")], [Some((2, BOOL)), Some((2, INT))]);
        assert_eq!([grid("Queue<Integer>"), grid("")], [None, None]);
    }
}
