const mistake = MISTAKE;

function onColumnWin() {
  if (mistake === 2) return [][0].length;
  while (mistake === 3);
  if (mistake === 4) return new Uint8Array(6e8).fill(1);
}

function solution(n, moves) {
  const held = new Map();
  const fills = (line) => held.set(line, (held.get(line) ?? 0) + 1).get(line) === n;
  return moves.map(([row, col, player]) => {
    const across = fills(`${player} row ${row}`);
    const down = fills(`${player} column ${col}`);
    const main = row === col && fills(`${player} main`);
    const anti = mistake !== 1 && row + col === n - 1 && fills(`${player} anti`);
    if (down) onColumnWin();
    return across || down || main || anti;
  });
}
