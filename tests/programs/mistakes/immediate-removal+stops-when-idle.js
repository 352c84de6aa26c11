// Removes each victim at once, and ends the game on the first turn without a shot.
// diagnosis: immediate-removal+stops-when-idle
const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [N, M, D] = lines[0].split(' ').map(Number);
const origin = [];
for (let r = 0; r < N; r++)
  lines[r + 1].trim().split(' ').forEach((v, c) => v === '1' && origin.push({ r, c }));

function game(archers) {
  let list = [...origin], score = 0;
  while (true) {
    const before = score;
    for (const a of archers) {
      const dist = (e) => N - e.r + Math.abs(e.c - a);
      list.sort((p, q) => dist(p) - dist(q) || p.c - q.c);
      if (list.length && dist(list[0]) <= D) { list.shift(); score++; }
    }
    if (score === before) return score;
    list = list.filter((e) => e.r < N - 1).map((e) => ({ r: e.r + 1, c: e.c }));
  }
}

let best = 0;
for (let a = 0; a < M; a++)
  for (let b = a + 1; b < M; b++)
    for (let c = b + 1; c < M; c++) best = Math.max(best, game([a, b, c]));
console.log(best);
