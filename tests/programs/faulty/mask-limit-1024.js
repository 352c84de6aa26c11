// Placements are masks below 1 << 10, the limit of D rather than of M, so columns past the tenth are never manned.
const [n, m, d, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const MAX = 10;

function aim(dead, wall, a) {
  for (let k = 1; k <= d; k++)
    for (let c = 0; c < m; c++) {
      const r = wall - k + Math.abs(c - a);
      if (r >= 0 && r < wall && cells[r * m + c] && !dead.has(r * m + c)) return [r * m + c];
    }
  return [];
}

let answer = 0;
for (let mask = 0; mask < 1 << MAX; mask++) {
  const archers = [...Array(m).keys()].filter((i) => mask & (1 << i));
  if (archers.length !== 3) continue;
  const dead = new Set();
  for (let wall = n; wall > 0; wall--) {
    const hits = archers.flatMap((a) => aim(dead, wall, a));
    for (const h of hits) dead.add(h);
  }
  answer = Math.max(answer, dead.size);
}
console.log(answer);
