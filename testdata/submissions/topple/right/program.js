const lines = [];
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line))
  .on("close", () => {
    const n = Number(lines.shift().split(" ")[1]);
    const board = Array.from({ length: n }, () => Array.from({ length: n }, () => ({ owner: 0, height: 0 })));
    let placements = 0;
    const drop = (square) => square && Object.assign(square, { owner: 2 - (placements % 2), height: square.height + 1 });
    for (const [kind, r, c, direction] of lines) {
      const square = board[r][c];
      if (kind === "p") {
        placements++;
        drop(square);
        continue;
      }
      const [down, right] = { u: [-1, 0], d: [1, 0], l: [0, -1], r: [0, 1] }[direction];
      for (let i = 1; i <= square.height; i++) drop(board[+r + i * down]?.[+c + i * right]);
      square.owner = square.height = 0;
    }
    const alive = [1, 2].filter((player) => board.flat().some((square) => square.owner === player));
    console.log(placements < 2 || alive.length === 2 ? "in progress" : `player ${alive[0]} is the winner`);
  });
