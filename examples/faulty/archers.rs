// A solution that looks right, with the commonest mistake of all. `castle judge` names it.
// diagnosis: immediate-removal
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (n, m, d) = (numbers[0], numbers[1], numbers[2]);

    let mut best = 0;
    for a in 0..m {
        for b in a + 1..m {
            for c in b + 1..m {
                let mut board = numbers[3..].to_vec();
                let mut kills = 0;
                for wall in (1..=n).rev() {
                    for archer in [a, b, c] {
                        let target = (0..wall * m)
                            .filter(|&cell| board[cell] == 1)
                            .map(|cell| (wall - cell / m + archer.abs_diff(cell % m), cell % m, cell))
                            .filter(|&(distance, _, _)| distance <= d)
                            .min();
                        if let Some((_, _, cell)) = target {
                            board[cell] = 0;
                            kills += 1;
                        }
                    }
                }
                best = best.max(kills);
            }
        }
    }
    println!("{best}");
}
