use super::*;

const ORIGINAL: &str = "\
def spread(grid, seen, row, column):
    for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        y, x = row + down, column + right
        if 0 <= y < len(grid) and 0 <= x < len(grid[0]) and grid[y][x] and (y, x) not in seen:
            seen.add((y, x))
            spread(grid, seen, y, x)

def read():
    count = int(input())
    return [[word == '1' for word in input().split()] for _ in range(count)]
";
const DISGUISED: &str = "\
# All my own work
import sys
def 읽기():
  n=int( input() )  # rows
  return [[w==\"1\" for w in input().split()] for i in range(n)]
def dfs(a,v,r,c):
  '''Visits
  the neighbours.'''
  for dr,dc in ((0,1),(1,0),(0,-1),(-1,0)):
    nr,nc=r+dr,c+dc
    if 0<=nr<len(a) and 0<=nc<len(a[0]) and a[nr][nc] and (nr,nc) not in v:
      v.add((nr,nc))
      dfs(a,v,nr,nc)
";

/// A program that is like no other with another `seed`.
fn unrelated(seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..30).map(|_| format!("a = b * {} + c\n", random.u32(..))).collect()
}

fn compare(texts: &[String]) -> Likeness {
    Likeness::of(texts.iter().map(|text| vec![SourceFile::new("a.py", text.as_bytes())]))
}

fn pairs(texts: &[String]) -> Vec<[usize; 2]> {
    compare(texts).pairs.iter().map(|pair| pair.programs).collect()
}

#[test]
fn names_comments_layout_and_order_hide_no_copy() {
    let likeness = compare(&[ORIGINAL.into(), unrelated(0), DISGUISED.into()]);
    let [Pair { programs: [0, 2], share }] = likeness.pairs[..] else { panic!("{:?}", likeness.pairs) };
    assert!((0.8..1.0).contains(&share), "{share}");
    let lines = likeness.lines_like(&SourceFile::new("a.py", DISGUISED.as_bytes()), 0);
    assert!([2, 4, 8, 12].iter().all(|line| lines.contains(line)) && !lines.contains(&0), "{lines:?}");
}

#[test]
fn what_most_of_the_class_shares_is_left_out() {
    let starter = (10..15).map(unrelated).collect::<String>();
    let mut class: Vec<String> = (0..8).map(|seed| starter.clone() + &unrelated(seed)).collect();
    assert_eq!(pairs(&class), [[0; 2]; 0]);
    class.push(class[3].clone());
    assert_eq!(pairs(&class), [[3, 8]]);
}

#[test]
fn a_few_identical_lines_are_no_likeness() {
    let short = "a, b = map(int, input().split())\nprint(a + b)\n".to_owned();
    assert_eq!(pairs(&[short.clone(), short, unrelated(0), unrelated(0)]), [[2, 3]]);
}
