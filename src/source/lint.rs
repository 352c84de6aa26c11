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
