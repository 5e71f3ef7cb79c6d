// Right. It keeps its state in the module, and numbers its cells as a keypad does.
const LINES = ["789", "456", "123", "741", "852", "963", "753", "951"];
let held, next, outcome;

function arm(code, sides) {
  if (code === 4711) [held, next, outcome] = [{}, sides, { kind: "open" }];
}

function press({ key }) {
  if (!LINES.some((line) => line.includes(key)) || held[key]) return;
  held[key] = next[0];
  if (LINES.some((line) => [...line].every((each) => held[each] === next[0]))) {
    outcome = { kind: "line", by: { name: next[0] } };
  } else if (Object.keys(held).length === 9) {
    outcome = { kind: "full" };
  }
  next.reverse();
}
