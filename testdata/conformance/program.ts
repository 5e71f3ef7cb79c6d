import * as fs from "fs";

const mistake: number = MISTAKE;

function onColumnWin(): unknown {
  if (mistake === 2) return ([] as string[])[0].length;
  while (mistake === 3);
  if (mistake === 4) return new Uint8Array(6e8).fill(1);
}

const words = fs.readFileSync(0, "utf8").trim().split(/\s+/);
const n = Number(words[1]);
const held = new Map<string, number>();
const fills = (line: string) => held.set(line, (held.get(line) ?? 0) + 1).get(line) === n;
let answers = "";
for (let i = 2; i < words.length; i += 3) {
  const [row, col, player] = words.slice(i, i + 3).map(Number);
  const across = fills(`${player} row ${row}`);
  const down = fills(`${player} column ${col}`);
  const main = row === col && fills(`${player} main`);
  const anti = mistake !== 1 && row + col === n - 1 && fills(`${player} anti`);
  if (down) onColumnWin();
  answers += across || down || main || anti ? "True\n" : "False\n";
}
process.stdout.write(answers);
