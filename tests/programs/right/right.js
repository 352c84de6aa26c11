// Right: a plain scan, with the enemies moving down.
const [[N, M, D], ...board] = require('fs').readFileSync(0, 'utf8').trim().split('\n')
  .map((line) => line.trim().split(' ').map(Number));

function play(archers) {
  const map = board.map((row) => [...row]);
  let kills = 0;
  for (let t = 0; t < N; t++) {
    const targets = archers.map((a) => {
      let best = D + 1, found = null;
      for (let c = 0; c < M; c++)
        for (let r = 0; r < N; r++) {
          const dist = N - r + Math.abs(c - a);
          if (map[r][c] && dist < best) { best = dist; found = [r, c]; }
        }
      return found;
    });
    for (const [r, c] of targets.filter(Boolean)) { kills += map[r][c]; map[r][c] = 0; }
    map.pop();
    map.unshift(Array(M).fill(0));
  }
  return kills;
}

let answer = 0;
for (let i = 0; i < M; i++)
  for (let j = i + 1; j < M; j++)
    for (let k = j + 1; k < M; k++) answer = Math.max(answer, play([i, j, k]));
console.log(answer);
