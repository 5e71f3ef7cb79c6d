const mistake: number = MISTAKE;

function onColumnWin(): unknown {
  if (mistake === 2) return ([] as string[])[0].length;
  while (mistake === 3);
  if (mistake === 4) return new Uint8Array(6e8).fill(1);
}

interface Tally {
  rows: number[];
  cols: number[];
  main: number;
  anti: number;
}

export class Game {
  private tallies: Tally[];

  constructor(private readonly n: number) {
    const tally = () => ({ rows: Array(n).fill(0), cols: Array(n).fill(0), main: 0, anti: 0 });
    this.tallies = [tally(), tally()];
  }

  move(row: number, col: number, player: 1 | 2): boolean {
    const held = this.tallies[player - 1];
    held.rows[row]++;
    held.cols[col]++;
    if (row === col) held.main++;
    if (row + col === this.n - 1 && mistake !== 1) held.anti++;
    if (held.cols[col] === this.n) onColumnWin();
    return [held.rows[row], held.cols[col], held.main, held.anti].includes(this.n);
  }
}
