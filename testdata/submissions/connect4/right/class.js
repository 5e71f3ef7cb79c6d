class ConnectFour {
  columns = Array.from({ length: 7 }, () => []);
  player = 2;

  dropPiece(col) {
    const player = (this.player = 3 - this.player);
    const row = this.columns[col].push(player) - 1;
    const run = (up, right, i = 1) =>
      this.columns[col + i * right]?.[row + i * up] === player ? run(up, right, i + 1) : i - 1;
    const directions = [[0, 1], [1, 0], [1, 1], [1, -1]];
    return directions.some(([up, right]) => run(up, right) + run(-up, -right) >= 3) ? player : 0;
  }
}
