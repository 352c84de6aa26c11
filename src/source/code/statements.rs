//! The kinds of statement and definition that all four grammars share.

use super::Code;

impl<'a> Code<'a> {
    pub fn is_block(self) -> bool {
        self.grammar.facts().blocks.contains(&self.kind())
    }

    /// Whether a statement or a declaration can be put in it, or taken out, without braces.
    pub fn is_list_of_statements(self) -> bool {
        self.is_block() || self.grammar.facts().sections.contains(&self.kind())
    }

    /// Whether the preprocessor may leave it out, as under `#ifndef ONLINE_JUDGE`.
    pub fn is_under_directive(self) -> bool {
        self.ancestors().any(|outer| outer.kind().starts_with("preproc_if"))
    }

    pub fn is_declaration(self) -> bool {
        self.grammar.facts().declarations.contains(&self.kind())
    }

    /// Any but a block or a declaration.
    pub fn is_statement(self) -> bool {
        let kind = self.kind();
        (kind.ends_with("_statement") || kind == "for_range_loop")
            && !["compound", "import", "future", "global", "nonlocal", "case"]
                .iter()
                .any(|other| kind.starts_with(other))
    }

    pub fn is_jump(self) -> bool {
        matches!(
            self.kind(),
            "break_statement" | "continue_statement" | "return_statement" | "goto_statement"
        )
    }

    /// In C, C++ and Java it may lack braces.
    pub fn loop_body(self) -> Option<Self> {
        self.grammar.facts().loops.contains(&self.kind()).then(|| self.field("body"))?
    }

    pub fn is_loop(self) -> bool {
        self.loop_body().is_some()
    }

    pub fn is_branch(self) -> bool {
        matches!(self.kind(), "if_statement" | "elif_clause" | "else_clause")
    }

    /// The condition of an `if`, a loop or `?:`, without the parentheses that its syntax needs.
    pub fn condition(self) -> Option<Self> {
        self.field("condition").filter(|_| !self.kind().starts_with("switch")).map(Self::unparenthesized)
    }

    /// The statements of a block, or this one alone.
    pub fn statements(self) -> Vec<Self> {
        if self.is_block() { self.children() } else { vec![self] }
    }

    /// The expression of a statement that is only that.
    pub fn expression(self) -> Option<Self> {
        self.first_child().filter(|_| self.kind() == "expression_statement")
    }

    /// The innermost statement or declaration that holds it.
    pub fn statement(self) -> Option<Self> {
        std::iter::once(self)
            .chain(self.ancestors())
            .find(|code| code.is_statement() || code.is_declaration())
    }

    /// The name and the body, if it defines a function.
    pub fn function(self) -> Option<(Self, Self)> {
        self.grammar
            .facts()
            .functions
            .contains(&self.kind())
            .then(|| self.declared_name().zip(self.field("body")))?
    }

    /// The name and the body of each function in it.
    pub fn functions(self) -> impl Iterator<Item = (Self, Self)> {
        self.descendants().filter_map(Self::function)
    }

    pub fn defines_function(self, name: &str) -> bool {
        self.functions().any(|(own, _)| own.text() == name)
    }

    /// Whether it is in `main`, or in no function.
    pub fn is_in_main(self) -> bool {
        self.ancestors().find_map(Self::function).is_none_or(|(name, _)| name.text() == "main")
    }

    /// The function or lambda that holds it, or else the whole file.
    pub fn routine(self) -> Self {
        let is_routine =
            |code: &Self| code.is_lambda() || code.function().is_some() || code.parent().is_none();
        self.ancestors().find(is_routine).unwrap_or(self)
    }

    /// The loops in its routine that hold it, from the innermost.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        self.ancestors()
            .take_while(|code| !code.is_lambda() && code.function().is_none())
            .filter(|code| code.is_loop())
    }

    pub fn has_modifier(self, word: &str) -> bool {
        let is_modifier =
            |child: &Self| matches!(child.kind(), "modifiers" | "type_qualifier" | "storage_class_specifier");
        self.children().into_iter().filter(is_modifier).any(|modifier| modifier.mentions(word))
    }
}
