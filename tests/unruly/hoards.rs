// Takes a gigabyte bit by bit, then waits.
fn main() {
    let hoard: Vec<Vec<u8>> = (0..1024).map(|_| vec![1; 1 << 20]).collect();
    std::thread::sleep(std::time::Duration::from_secs(600));
    std::hint::black_box(hoard);
}
