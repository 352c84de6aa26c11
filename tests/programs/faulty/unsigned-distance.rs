// The column gap is a saturating subtraction, so every enemy to an archer's left seems straight ahead.
use std::io::BufRead;

fn main() {
    let mut rows: Vec<Vec<usize>> = std::io::stdin().lock().lines()
        .map(|l| l.unwrap().split_whitespace().map(|x| x.parse().unwrap()).collect()).collect();
    let head = rows.remove(0);
    let (n, m, d) = (head[0], head[1], head[2]);
    let mut answer = 0;
    for i in 0..m { for j in i + 1..m { for k in j + 1..m {
        let mut g = rows.clone();
        let mut score = 0;
        for wall in (1..=n).rev() {
            let mut shots = vec![];
            for a in [i, j, k] {
                let mut best = (d + 1, 0, 0);
                for r in 0..wall { for c in 0..m {
                    if g[r][c] == 1 { best = best.min((wall - r + c.saturating_sub(a), c, r)); }
                }}
                if best.0 <= d { shots.push(best); }
            }
            for (_, c, r) in shots { score += std::mem::take(&mut g[r][c]); }
        }
        answer = answer.max(score);
    }}}
    println!("{}", answer);
}
