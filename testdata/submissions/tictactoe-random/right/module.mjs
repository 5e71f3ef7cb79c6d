import { strict as assert } from "node:assert";

const WIN = /^(?:...)*(\d)\1\1|(\d)..\2..\2|^(\d)...\3...\3|^..(\d).\4.\4/;

export default function simulate(values) {
  const cells = [..."........."];
  const snapshots = [];
  for (let turn = 0; ; turn++) {
    const empty = [...cells.keys()].filter((i) => cells[i] === ".");
    const player = 1 + (turn % 2);
    cells[empty[(values[turn] ?? 0) % empty.length]] = player;
    const board = cells.join("");
    const message = WIN.test(board) ? `Player ${player} won` : turn === 8 ? "Draw" : `Player ${player} moved`;
    snapshots.push(`${message}|${board.match(/.../g).join("/")}`);
    if (!message.endsWith("moved")) return snapshots;
  }
}

assert.equal(simulate([]).length, 7);
