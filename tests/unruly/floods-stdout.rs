// Prints for ever.
fn main() {
    loop { println!("{}", "6 ".repeat(4096)) }
}
