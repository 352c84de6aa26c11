// Takes the lowest enemy in range in the leftmost column that has one.
// diagnosis: column-before-distance
const input = require('fs').readFileSync(0).toString().trim().split(/\s+/).map(Number);
const [n, m, d] = input.splice(0, 3);

const find = (cells, wall, x) => {
  for (let c = 0; c < m; c++)
    for (let r = wall - 1; r >= 0; r--)
      if (cells[r * m + c] && wall - r + Math.abs(c - x) <= d) return r * m + c;
  return -1;
};

let max = 0;
const dfs = (picked, start) => {
  if (picked.length < 3) {
    for (let i = start; i < m; i++) dfs([...picked, i], i + 1);
    return;
  }
  const cells = input.slice();
  let count = 0;
  for (let wall = n; wall > 0; wall--)
    picked.map((x) => find(cells, wall, x)).forEach((t) => {
      if (t >= 0 && cells[t]) { cells[t] = 0; count++; }
    });
  max = Math.max(max, count);
};
dfs([], 0);
console.log(max);
