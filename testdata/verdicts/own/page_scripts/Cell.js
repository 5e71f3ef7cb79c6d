function Cell() {
  this.mark = "";
}

Cell.prototype.fill = function (mark) {
  this.mark = mark;
};
