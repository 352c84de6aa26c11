// The BFS goes right, left, down and up, an order copied from a maze problem.
// diagnosis: bfs-sides-first
const [n, m, d, ...cells] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
const dirs = [[0, 1], [0, -1], [1, 0], [-1, 0]];

function find(map, wall, col) {
  const queue = [[wall, col, 0]];
  const visited = new Set([wall * m + col]);
  for (const [r, c, dist] of queue) {
    if (r < wall && map[r * m + c]) return r * m + c;
    if (dist === d) continue;
    for (const [dr, dc] of dirs) {
      const nr = r + dr, nc = c + dc;
      if (nr < 0 || nr >= wall || nc < 0 || nc >= m || visited.has(nr * m + nc)) continue;
      visited.add(nr * m + nc);
      queue.push([nr, nc, dist + 1]);
    }
  }
  return -1;
}

let answer = 0;
for (let a = 0; a < m; a++) for (let b = a + 1; b < m; b++) for (let c = b + 1; c < m; c++) {
  const map = [...cells];
  let count = 0;
  for (let wall = n; wall > 0; wall--) {
    for (const at of [a, b, c].map((col) => find(map, wall, col))) {
      if (at >= 0 && map[at]) { map[at] = 0; count++; }
    }
  }
  answer = Math.max(answer, count);
}
console.log(answer);
