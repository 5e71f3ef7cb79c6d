// The class is right, but its loop cannot be run, so nothing shows what the loop gets wrong.
const ask = require("absent-prompt");
const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

class Match {
  cells = Array(9).fill("-");
  mark = "X";

  take(square) {
    const mark = (this.cells[square] = this.mark);
    this.mark = mark === "X" ? "O" : "X";
    if (LINES.some((line) => [...line].every((i) => this.cells[i] === mark))) return `${mark} wins`;
    return this.cells.includes("-") ? null : "Draw";
  }
}

for (const match = new Match(); !match.take(ask("Square?")); );
