// Writes to standard error for ever.
fn main() {
    loop { eprintln!("{}", "debug ".repeat(4096)) }
}
