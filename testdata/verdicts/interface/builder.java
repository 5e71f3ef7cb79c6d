// Right. A builder, enums for rows, and a result that is an object.
import java.util.*;

enum Rank { TOP, MIDDLE, BOTTOM }

enum Phase { OPEN, LINE, FULL }

class Spot {
    final Rank rank;
    final char file;

    Spot(Rank rank, char file) { this.rank = rank; this.file = file; }
}

class Receipt {
    Phase phase = Phase.OPEN;
    String by;
}

public class Odd {
    static final int LICENCE = 4711;
    private final int[] held = new int[2];
    private final List<String> names = new ArrayList<>();
    private int turn;

    static Odd licensed(int licence) { return licence == LICENCE ? new Odd() : null; }

    Odd seat(String name) { names.add(name); return this; }

    Receipt claim(Spot spot) {
        int bit = spot.file < 'p' || spot.file > 'r' ? 0 : 1 << 3 * spot.rank.ordinal() + spot.file - 'p';
        if ((bit & ~(held[0] | held[1])) == 0) throw new IllegalArgumentException("no");
        Receipt receipt = new Receipt();
        int mine = held[turn % 2] |= bit;
        if (++turn == 9) receipt.phase = Phase.FULL;
        for (int line : new int[] {7, 56, 448, 73, 146, 292, 273, 84})
            if ((mine & line) == line) { receipt.phase = Phase.LINE; receipt.by = names.get((turn - 1) % 2); }
        return receipt;
    }
}
