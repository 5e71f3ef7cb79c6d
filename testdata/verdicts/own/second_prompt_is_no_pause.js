// Whatever is typed for the row, it asks for the column, as it would go on after a pause.
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const cells = Array(9).fill(".");
for (let turn = 0; ; ) {
  const [row, col] = [parseInt(prompt("Row: ")), parseInt(prompt("Column: "))];
  const mark = "xo"[turn % 2];
  if (row >= 0 && row < 3 && col >= 0 && col < 3 && cells[3 * row + col] === ".") {
    cells[3 * row + col] = mark;
    turn++;
  } else console.log("Not there");
  console.log(cells.join("").replace(/.../g, "$&\n"));
  const hasWon = LINES.some((line) => [...line].every((i) => cells[i] === mark));
  if (hasWon || turn === 9) process.exit(console.log(hasWon ? `${mark} has won` : "A tie"));
}
