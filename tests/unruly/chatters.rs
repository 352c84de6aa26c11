// Writes far more than a pipe holds to standard error, then answers.
fn main() {
    eprintln!("{}", "debug ".repeat(1 << 20));
    println!("6");
}
