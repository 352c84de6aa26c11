/// Something in a program's text to change before submitting it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Lint {
    JavaClassName,
    JavaPackageLine,
    NewerJava,
    /// A `main` that only Java 25 and later can start.
    JavaMain,
    MissingReturn,
    MissingHeader,
    MissingComparison,
    CppSavedAsC,
    /// A global is named like something in the standard library.
    NameClash,
    VoidMain,
    WindowsOnly,
    SystemPause,
    UnavailableImport,
    SeveralFiles,
    AbsolutePath,
    PastedBoard,
    OverwrittenBoard,
    InvisibleCharacters,
    AllComments,
    Notebook,
    /// As `x.py.txt`.
    SavedAsText,
}

impl Lint {
    /// Whether a program that has it cannot pass, so that nothing else need be said first.
    pub fn is_fatal(self) -> bool {
        matches!(self, Self::AllComments | Self::Notebook | Self::PastedBoard)
    }
}
