/// Something in a program's text to change before submitting it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Lint {
    JavaClassName,
    JavaPackageLine,
    NewerJava,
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
}
