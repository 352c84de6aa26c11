/// Something in a program's text to change before submitting it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Lint {
    JavaClassName,
    JavaPackageLine,
    MissingReturn,
}
