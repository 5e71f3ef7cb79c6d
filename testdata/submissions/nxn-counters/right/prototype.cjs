var TicTacToe = function (n) {
  this.n = n;
  this.sums = new Int32Array(2 * n + 2);
};

TicTacToe.prototype.move = function (row, col, player) {
  const n = this.n;
  const lines = [row, n + col];
  if (row === col) lines.push(2 * n);
  if (row + col === n - 1) lines.push(2 * n + 1);
  return lines.some((line) => Math.abs((this.sums[line] += player === 1 ? 1 : -1)) === n) ? player : 0;
};
