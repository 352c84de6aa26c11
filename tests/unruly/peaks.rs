// Holds 100 MB for a moment, frees it and answers.
fn main() {
    drop(std::hint::black_box(vec![1u8; 100 << 20]));
    println!("6");
}
