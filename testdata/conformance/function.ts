const mistake: number = MISTAKE;

function onColumnWin(): unknown {
  if (mistake === 2) return ([] as string[])[0].length;
  while (mistake === 3);
  if (mistake === 4) return new Uint8Array(6e8).fill(1);
}

function solution(n: number, moves: [number, number, number][]): boolean[] {
  const held = new Map<string, number>();
  const fills = (line: string) => held.set(line, (held.get(line) ?? 0) + 1).get(line) === n;
  return moves.map(([row, col, player]) => {
    const across = fills(`${player} row ${row}`);
    const down = fills(`${player} column ${col}`);
    const main = row === col && fills(`${player} main`);
    const anti = mistake !== 1 && row + col === n - 1 && fills(`${player} anti`);
    if (down) onColumnWin();
    return across || down || main || anti;
  });
}
