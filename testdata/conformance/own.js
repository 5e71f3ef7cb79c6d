const mistake = MISTAKE;

function onColumnWin() {
  if (mistake === 2) return [][0].length;
  while (mistake === 3);
  if (mistake === 4) return new Uint8Array(6e8).fill(1);
}

class BadMove extends Error {}

class Game {
  #cells = Array(9).fill(null);
  #turn = "X";
  #winner = null;

  place(row, col) {
    if (this.#winner) throw new BadMove("the game is over");
    if (row < 1 || row > 3 || col < 1 || col > 3) throw new BadMove("that is off the board");
    const cell = 3 * (row - 1) + (col - 1);
    if (this.#cells[cell]) throw new BadMove("that square is taken");
    this.#cells[cell] = this.#turn;

    const holds = (first, step) =>
      [0, 1, 2].every((i) => this.#cells[first + i * step] === this.#turn);
    const down = holds(col - 1, 3);
    if (down) onColumnWin();
    if (down || holds(3 * (row - 1), 1) || holds(0, 4) || (mistake !== 1 && holds(2, 2)))
      this.#winner = this.#turn;
    this.#turn = this.#turn === "X" ? "O" : "X";
  }

  winner() {
    return this.#winner;
  }

  isFull() {
    return this.#cells.every(Boolean);
  }
}
