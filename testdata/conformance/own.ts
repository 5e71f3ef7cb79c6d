const mistake: number = MISTAKE;

function onColumnWin(): unknown {
  if (mistake === 2) return ([] as string[])[0].length;
  while (mistake === 3);
  if (mistake === 4) return new Uint8Array(6e8).fill(1);
}

class BadMove extends Error {}

const enum Mark {
  X = "X",
  O = "O",
}

export default class Game {
  #cells: (Mark | null)[] = Array(9).fill(null);
  #turn = Mark.X;
  #winner: Mark | null = null;

  place(row: number, col: number): void {
    if (this.#winner) throw new BadMove("the game is over");
    if (row < 1 || row > 3 || col < 1 || col > 3) throw new BadMove("that is off the board");
    const cell = 3 * (row - 1) + (col - 1);
    if (this.#cells[cell]) throw new BadMove("that square is taken");
    this.#cells[cell] = this.#turn;

    const holds = (first: number, step: number) =>
      [0, 1, 2].every((i) => this.#cells[first + i * step] === this.#turn);
    const down = holds(col - 1, 3);
    if (down) onColumnWin();
    if (down || holds(3 * (row - 1), 1) || holds(0, 4) || (mistake !== 1 && holds(2, 2)))
      this.#winner = this.#turn;
    this.#turn = this.#turn === Mark.X ? Mark.O : Mark.X;
  }

  winner() {
    return this.#winner;
  }

  isFull() {
    return this.#cells.every(Boolean);
  }
}
