// Plays N - 1 turns instead of N.
// diagnosis: wrong-turn-count
use std::collections::HashSet;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut it = text.split_ascii_whitespace().map(|t| t.parse::<usize>().unwrap());
    let (n, m, d) = (it.next().unwrap(), it.next().unwrap(), it.next().unwrap());
    let enemies: Vec<_> = it.enumerate().filter(|p| p.1 == 1).map(|p| (p.0 / m, p.0 % m)).collect();
    let mut best = 0;
    for mask in (0u32..1 << m).filter(|x| x.count_ones() == 3) {
        let mut dead = vec![false; enemies.len()];
        for turn in 1..n {
            let wall = n + 1 - turn;
            let mut hit = HashSet::new();
            for a in (0..m).filter(|a| mask >> a & 1 == 1) {
                let near = enemies.iter().enumerate().filter(|(i, e)| !dead[*i] && e.0 < wall)
                    .map(|(i, e)| (wall - e.0 + e.1.abs_diff(a), e.1, i)).min();
                hit.extend(near.filter(|t| t.0 <= d).map(|t| t.2));
            }
            for i in hit {
                dead[i] = true;
            }
        }
        best = best.max(dead.iter().filter(|x| **x).count());
    }
    println!("{best}");
}
