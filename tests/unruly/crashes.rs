// Prints the answer, then panics.
fn main() {
    println!("6");
    panic!("the wall fell");
}
