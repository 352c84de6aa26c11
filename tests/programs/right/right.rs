// Right: the least (distance, column) among the enemies in range.
use std::io::{self, Read};

fn main() {
    let mut s = String::new();
    io::stdin().read_to_string(&mut s).unwrap();
    let v: Vec<i32> = s.split_whitespace().map(|x| x.parse().unwrap()).collect();
    let (n, m, d) = (v[0], v[1], v[2]);
    let all: Vec<(i32, i32)> = (0..n * m).filter(|&i| v[3 + i as usize] == 1).map(|i| (i / m, i % m)).collect();
    let mut ans = 0;
    for a in 0..m {
        for b in a + 1..m {
            for c in b + 1..m {
                let mut alive = all.clone();
                let mut kills = 0;
                for wall in (1..=n).rev() {
                    let hit = [a, b, c].map(|x| {
                        alive.iter().map(|&(r, c)| (wall - r + (c - x).abs(), c, r))
                            .filter(|t| t.0 <= d).min().map(|t| (t.2, t.1))
                    });
                    let before = alive.len();
                    alive.retain(|&e| !hit.contains(&Some(e)));
                    kills += before - alive.len();
                    alive.retain(|e| e.0 < wall - 1);
                }
                ans = ans.max(kills);
            }
        }
    }
    println!("{}", ans);
}
