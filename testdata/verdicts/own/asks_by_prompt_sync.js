const ask = require("prompt-sync")({ sigint: true });
const { questionInt } = require("readline-sync");
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];
const cells = Array(9).fill(".");
ask("Press Enter");
for (let turn = 0, result; !result; ) {
  const [square, mark] = [questionInt("Square: ") - 1, "XO"[turn % 2]];
  if (cells[square] !== ".") continue;
  cells[square] = mark;
  if (++turn === 9) result = "Draw";
  if (LINES.some((line) => [...line].every((i) => cells[i] === mark))) result = `${mark} wins`;
  console.log(cells.join("").replace(/.../g, "$&\n"), result ?? "");
}
