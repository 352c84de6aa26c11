// Prints the answer, then waits without using the processor.
fn main() {
    println!("6");
    std::thread::sleep(std::time::Duration::from_secs(600));
}
