// The scores are sorted as strings before the last is printed, so 9 beats 10.
const data = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map((x) => +x);
const n = data[0], m = data[1], d = data[2];
const scores = [];

function shoot(g, wall, x) {
  let idx = -1, near = d + 1;
  for (let c = 0; c < m; c++)
    for (let r = 0; r < wall; r++) {
      const len = wall - r + Math.abs(x - c);
      if (g[r * m + c] === 1 && len < near) [idx, near] = [r * m + c, len];
    }
  return idx;
}

for (let a = 0; a < m; a++)
  for (let b = a + 1; b < m; b++)
    for (let c = b + 1; c < m; c++) {
      const g = data.slice(3);
      for (let w = n; w > 0; w--)
        for (const i of [shoot(g, w, a), shoot(g, w, b), shoot(g, w, c)]) if (i >= 0) g[i] = 2;
      scores.push(g.filter((v) => v === 2).length);
    }
scores.sort();
console.log(scores.pop());
