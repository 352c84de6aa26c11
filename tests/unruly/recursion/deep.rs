// Recurses $DEPTH calls deep, and answers.
fn down(n: i64) -> i64 {
    if n == 0 { 6 } else { std::hint::black_box(down(std::hint::black_box(n - 1))) }
}

fn main() {
    println!("{}", down(std::env::var("DEPTH").unwrap().parse().unwrap()));
}
