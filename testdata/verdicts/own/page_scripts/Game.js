const LINES = ["012", "345", "678", "036", "147", "258", "048", "246"];

function Game() {
  this.board = new Board();
  this.marks = ["X", "O"];
  this.status = "open";
}

Game.prototype.start = function () {
  for (let i = 0; i < 9; i++) this.board.addCell(new Cell());
};

Game.prototype.takeTurn = function (square) {
  const { cells } = this.board;
  if (!cells[square] || cells[square].mark) throw new Error("not there");
  const [mark] = this.marks;
  cells[square].fill(mark);
  this.marks.reverse();
  if (LINES.some((line) => [...line].every((i) => cells[i].mark === mark))) this.status = `${mark} won`;
  else if (cells.every((cell) => cell.mark)) this.status = "tie";
};
