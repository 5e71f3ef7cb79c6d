const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

class Game {
  cells = Array(9).fill(".");
  turn = 0;
  over = false;

  makeMove(row, col) {
    return `${this.attempt(row, col)}|${this.cells.join("").match(/.../g).join("/")}`;
  }

  attempt(row, col) {
    if (this.over) return "Game already over";
    if (row < 0 || row > 2 || col < 0 || col > 2 || this.cells[3 * row + col] !== ".") return "Invalid move";
    const player = 1 + (this.turn++ % 2);
    this.cells[3 * row + col] = player;
    const won = LINES.some((line) => [...line].every((i) => this.cells[i] === player));
    this.over = won || this.turn === 9;
    return won ? `Player ${player} won` : this.over ? "Draw" : `Player ${player} moved`;
  }
}
