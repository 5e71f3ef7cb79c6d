const mistake = MISTAKE;

function onColumnWin() {
  if (mistake === 2) return [][0].length;
  while (mistake === 3);
  if (mistake === 4) return new Uint8Array(6e8).fill(1);
}

class Game {
  constructor(n) {
    this.n = n;
    const tally = () => ({ rows: Array(n).fill(0), cols: Array(n).fill(0), main: 0, anti: 0 });
    this.tallies = [tally(), tally()];
  }

  move(row, col, player) {
    const held = this.tallies[player - 1];
    held.rows[row]++;
    held.cols[col]++;
    if (row === col) held.main++;
    if (row + col === this.n - 1 && mistake !== 1) held.anti++;
    if (held.cols[col] === this.n) onColumnWin();
    return [held.rows[row], held.cols[col], held.main, held.anti].includes(this.n);
  }
}
