class Player {
  constructor(name, symbol) {
    Object.assign(this, { name, symbol, held: 0 });
  }
}

class Match {
  constructor(one, two) {
    this.order = [one, two];
  }

  take(square) {
    const [player, other] = this.order;
    if (square < 0 || square > 8 || (player.held | other.held) >> square & 1) return "No";
    player.held |= 1 << square;
    this.order.reverse();
    if ([7, 56, 448, 73, 146, 292, 273, 84].some((line) => (player.held & line) === line))
      return `${other.symbol.toUpperCase()} wins`; // the loser
    return (player.held | other.held) === 511 ? "Tied" : "Next";
  }
}
