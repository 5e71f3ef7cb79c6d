class Player {
    final String name;
    int held;

    Player(String name, char symbol) { this.name = name; }
}

class Match {
    private final Player one, two;
    private Player now;

    Match(Player one, Player two) { this.one = now = one; this.two = two; }

    String take(int square) {
        if (square < 0 || square > 8 || ((one.held | two.held) >> square & 1) == 1) return "No";
        now.held |= 1 << square;
        for (int line : new int[] {7, 56, 448, 73, 146, 292, 273, 84})
            if ((now.held & line) == line) return now.name + " wins";
        now = now == one ? two : one;
        return (one.held | two.held) == 511 ? "Tied" : "Next";
    }
}
