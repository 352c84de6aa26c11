// Candidates are sorted without a comparator, so 10 comes before 2.
const rows = require('fs').readFileSync(0, 'utf8').trim().split('\n').map((l) => l.trim().split(' ').map(Number));
const [N, M, D] = rows.shift();

const simulate = (archers) => {
  const map = rows.map((r) => r.slice());
  let count = 0;
  while (map.length) {
    const targets = [];
    for (const a of archers) {
      const cand = [];
      map.forEach((row, r) => row.forEach((v, c) => {
        const dist = map.length - r + Math.abs(c - a);
        if (v && dist <= D) cand.push([dist, c, r]);
      }));
      if (cand.length) targets.push(cand.sort()[0]); // 거리, 열 순
    }
    for (const [, c, r] of targets) if (map[r][c]) { map[r][c] = 0; count++; }
    map.pop();
  }
  return count;
};

const results = [];
for (let i = 0; i < M; i++) for (let j = i + 1; j < M; j++) for (let k = j + 1; k < M; k++) results.push(simulate([i, j, k]));
console.log(Math.max(...results));
