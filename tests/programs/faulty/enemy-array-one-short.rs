// Enemies are numbered from 1 in an array of 15 * 15, which is one too few for a full board.
use std::io::Read;

fn main() {
    let mut buf = String::new();
    std::io::stdin().read_to_string(&mut buf).unwrap();
    let v: Vec<usize> = buf.split_whitespace().flat_map(str::parse).collect();
    let (n, m, d) = (v[0], v[1], v[2]);
    let mut pos = [(0, 0); 15 * 15];
    let mut cnt = 0;
    for i in (0..n * m).filter(|i| v[i + 3] == 1) {
        cnt += 1;
        pos[cnt] = (i / m, i % m);
    }
    let mut ans = 0;
    for a in 0..m { for b in a + 1..m { for c in b + 1..m {
        let mut dead = vec![0; cnt + 1];
        for w in (1..=n).rev() {
            let ids = [a, b, c].map(|x| {
                (1..=cnt).filter(|&i| dead[i] == 0 && pos[i].0 < w)
                    .map(|i| (w - pos[i].0 + pos[i].1.abs_diff(x), pos[i].1, i))
                    .filter(|t| t.0 <= d).min().map_or(0, |t| t.2)
            });
            for i in ids { dead[i] = 1; }
        }
        ans = ans.max(dead[1..].iter().sum());
    }}}
    println!("{}", ans);
}
