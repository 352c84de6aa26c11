// Recurses $DEPTH calls deep, and answers.
const down = (n) => (n === 0 ? 6 : down(n - 1));
console.log(down(Number(process.env.DEPTH)));
