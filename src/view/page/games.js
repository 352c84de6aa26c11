// Unpacks the games that games.rs packed. Every choice in them was made in Rust.

/**
 * @typedef {object} PackedGames
 * @property {number} rows
 * @property {number} columns
 * @property {number} base The number of the first row and column.
 * @property {number[]} reach An archer's sideways reach in each row, from the front row up.
 * @property {number[]} enemies
 * @property {[archers: number[], scenes: number[][]][]} games
 * @property {Summary[]} summaries
 * @property {[victims: number[], tied: number[], sentences: number[]][]} shots
 * @property {string[]} sentences
 */
/**
 * @typedef {[marched: number, points: number, sentences: number[], fallen: number[] | null, unattributed: number[],
 *   standing: number[] | null]} Summary
 */
/** @typedef {{ archer: number, victims: number[], tied: number[], text: string }} Shot */
/** @typedef {{ id: number, cell: number, dies: boolean, escapes: boolean }} Enemy */
/**
 * One turn, or the finished game.
 * @typedef {object} Scene
 * @property {number} marched
 * @property {Enemy[]} enemies
 * @property {Shot[]} shots
 * @property {number[]} struck The cells that are hit, whether or not it is known by whom.
 * @property {string} summary
 * @property {number} points
 * @property {number} score
 */

/**
 * @param {PackedGames} packed
 * @param {number} game
 * @returns {Scene[]}
 */
export function unpack(packed, game) {
  const [archers, scenes] = packed.games[game];
  const tell = (/** @type {number[]} */ sentences) => sentences.map((index) => packed.sentences[index]).join(" ");
  const cellAfter = (/** @type {number} */ id, /** @type {number} */ marched) =>
    packed.enemies[id] + marched * packed.columns;
  const wall = packed.rows * packed.columns;
  let living = [...packed.enemies.keys()];
  let score = 0;

  return scenes.map(([summary, ...packedShots], turn) => {
    const [marched, points, sentences, fallen, unattributed, standing] = packed.summaries[summary];
    const [marchedNext] = packed.summaries[scenes[turn + 1]?.[0] ?? summary];
    const shots = packedShots.map((shot, index) => {
      const [victims, tied, sentences] = packed.shots[shot];
      return { archer: archers[index], victims, tied, text: tell(sentences) };
    });
    const hit = shots.flatMap((shot) => shot.victims);
    const deaths = [...(fallen ?? new Set(hit))];
    const struck = [...new Set([...hit, ...unattributed])];
    if (standing) living = standing.map((cell) => packed.enemies.indexOf(cell));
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
    return { marched, enemies, shots, struck, summary: tell(sentences), points, score };
  });
}

/**
 * A game's final score.
 * @param {PackedGames} packed
 * @param {number} game
 */
export function finalScore(packed, game) {
  const [, scenes] = packed.games[game];
  return scenes.reduce((score, [summary]) => score + packed.summaries[summary][1], 0);
}

/**
 * Whether a cell that is hit holds no enemy.
 * @param {Scene} scene
 * @param {number} cell
 */
export function isVacant(scene, cell) {
  return !scene.enemies.some((enemy) => enemy.cell === cell);
}
