// Like immediate-removal, but candidates are also sorted as strings, which shows once a distance or column reaches 10.
const [N, M, D, ...cell] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);

function run(archers) {
  const g = [...cell];
  let kill = 0;
  for (let wall = N; wall > 0; wall--)
    for (const a of archers) {
      const list = [];
      for (let i = 0; i < wall * M; i++) {
        const dist = wall - Math.floor(i / M) + Math.abs((i % M) - a);
        if (g[i] && dist <= D) list.push([dist, i % M, i]);
      }
      if (list.length === 0) continue;
      g[list.sort()[0][2]] = 0;
      kill++;
    }
  return kill;
}

let ans = 0;
for (let a = 0; a < M; a++)
  for (let b = a + 1; b < M; b++)
    for (let c = b + 1; c < M; c++) ans = Math.max(ans, run([a, b, c]));
console.log(ans);
