class Board {
  constructor() {
    this.cells = [];
  }

  addCell(cell) {
    this.cells.push(cell);
  }
}
