class Game {
  cells = Array(9).fill(".");
  player = 1;

  play(row, col) {
    if (row < 0 || row > 2 || col < 0 || col > 2 || this.cells[3 * row + col] !== ".") return "Invalid move";
    const mark = (this.cells[3 * row + col] = "XO"[this.player - 1]);
    const lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
    if (lines.some((line) => [...line].every((i) => this.cells[i] === mark))) return `Player ${this.player} won`;
    this.player = 3 - this.player;
    return this.cells.includes(".") ? "" : "Draw";
  }
}
