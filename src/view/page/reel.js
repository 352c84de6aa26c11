// Unpacks the games that reel.rs packed. Every choice in them was made in Rust.

/**
 * @typedef {object} Reel
 * @property {number} rows
 * @property {number} columns
 * @property {number} base The number of the first row and column.
 * @property {number[]} cone An archer's sideways reach in each row, from the front row up.
 * @property {number[]} enemies
 * @property {[archers: number[], scenes: number[][]][]} games
 * @property {[marched: number, points: number, told: number[], fallen: number[] | null][]} outcomes
 * @property {[victims: number[], tied: number[], told: number[]][]} shots
 * @property {string[]} sentences
 */
/** @typedef {{ archer: number, victims: number[], tied: number[], text: string }} Shot */
/** @typedef {{ id: number, cell: number, dies: boolean, escapes: boolean }} Enemy */
/**
 * One turn, or the finished game.
 * @typedef {object} Scene
 * @property {number} marched
 * @property {Enemy[]} enemies
 * @property {Shot[]} shots
 * @property {string} outcome
 * @property {number} points
 * @property {number} score
 */

/**
 * @param {Reel} reel
 * @param {number} game
 * @returns {Scene[]}
 */
export function unpack(reel, game) {
  const [archers, scenes] = reel.games[game];
  const tell = (/** @type {number[]} */ told) => told.map((index) => reel.sentences[index]).join(" ");
  const cellAfter = (/** @type {number} */ id, /** @type {number} */ marched) =>
    reel.enemies[id] + marched * reel.columns;
  const wall = reel.rows * reel.columns;
  let living = [...reel.enemies.keys()];
  let score = 0;

  return scenes.map(([outcome, ...packedShots], turn) => {
    const [marched, points, told, fallen] = reel.outcomes[outcome];
    const [marchedNext] = reel.outcomes[scenes[turn + 1]?.[0] ?? outcome];
    const shots = packedShots.map((shot, index) => {
      const [victims, tied, told] = reel.shots[shot];
      return { archer: archers[index], victims, tied, text: tell(told) };
    });
    const deaths = [...(fallen ?? new Set(shots.flatMap((shot) => shot.victims)))];
    const enemies = living
      .filter((id) => cellAfter(id, marched) < wall)
      .map((id) => {
        const cell = cellAfter(id, marched);
        const dies = deaths.includes(cell);
        if (dies) deaths.splice(deaths.indexOf(cell), 1);
        return { id, cell, dies, escapes: !dies && cellAfter(id, marchedNext) >= wall };
      });
    living = enemies.filter((enemy) => !enemy.dies).map((enemy) => enemy.id);
    score += points;
    return { marched, enemies, shots, outcome: tell(told), points, score };
  });
}

/**
 * A game's final score.
 * @param {Reel} reel
 * @param {number} game
 */
export function finalScore(reel, game) {
  const [, scenes] = reel.games[game];
  return scenes.reduce((score, [outcome]) => score + reel.outcomes[outcome][1], 0);
}
