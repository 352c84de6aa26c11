// Enemies are removed only once their row exceeds N, and the game lasts while any is left.
// diagnosis: targets-past-wall
const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n').map((s) => s.trim().split(' ').map(Number));
const [N, M, D] = lines.shift();
const all = lines.flatMap((row, y) => row.flatMap((v, x) => (v ? [{ y, x }] : [])));

function game(archers) {
  let list = all.map((e) => ({ ...e })), kills = 0;
  while (list.length) {
    const hit = new Set();
    for (const a of archers) {
      const dist = (e) => Math.abs(N - e.y) + Math.abs(a - e.x);
      const near = list.filter((e) => dist(e) <= D).sort((p, q) => dist(p) - dist(q) || p.x - q.x);
      if (near.length) hit.add(near[0]);
    }
    kills += hit.size;
    list = list.filter((e) => !hit.has(e) && ++e.y <= N);
  }
  return kills;
}

let max = 0;
for (let i = 0; i < M; i++) for (let j = i + 1; j < M; j++) for (let k = j + 1; k < M; k++) max = Math.max(max, game([i, j, k]));
console.log(max);
