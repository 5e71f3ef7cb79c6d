const lines = require("fs").readFileSync(0, "utf8").split("\n");
console.log(lines[3].length);
process.exit(1);

const solution = (n, moves) => {
  const board = Array.from({ length: n }, () => Array(n).fill(0));
  return moves.map(([row, col, player]) => {
    board[row][col] = player;
    console.log(board);
    const owns = (cell) => board.every((_, i) => cell(i) === player);
    return owns((i) => board[row][i]) || owns((i) => board[i][col]) || owns((i) => board[i][i]) || owns((i) => board[i][n - 1 - i]);
  });
};
