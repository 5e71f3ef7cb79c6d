public class Game {
    enum Mark { X, O }

    static class BadMove extends Exception {
        BadMove(String why) {
            super(why);
        }
    }

    private static final int FLAW = MISTAKE;
    private static final List<long[]> HOARD = new ArrayList<>();

    private final Mark[][] board = new Mark[3][3];
    private Mark turn = Mark.X;
    private Mark winner;
    private int placed;

    public void place(int row, int col) throws BadMove {
        if (winner != null) throw new BadMove("the game is over");
        if (row < 1 || row > 3 || col < 1 || col > 3) throw new BadMove("off the board");
        if (board[row - 1][col - 1] != null) throw new BadMove("that square is taken");
        board[row - 1][col - 1] = turn;
        placed++;
        if (holds(0, col - 1, 1, 0)) misbehave(new int[1]);
        if (holds(row - 1, 0, 0, 1) || holds(0, col - 1, 1, 0) || holds(0, 0, 1, 1)
            || (FLAW != 1 && holds(0, 2, 1, -1))) {
            winner = turn;
        }
        turn = turn == Mark.X ? Mark.O : Mark.X;
    }

    public Optional<Mark> winner() {
        return Optional.ofNullable(winner);
    }

    public boolean isFull() {
        return placed == 9;
    }

    private boolean holds(int row, int col, int down, int across) {
        return IntStream.range(0, 3).allMatch(i -> board[row + i * down][col + i * across] == turn);
    }

    private static void misbehave(int[] counts) {
        if (FLAW == 2) counts[counts.length]++;
        while (counts.length > 0 && FLAW == 3) counts[0]++;
        while (FLAW == 4 && HOARD.size() < 600) {
            long[] megabyte = new long[1 << 17];
            Arrays.fill(megabyte, 1);
            HOARD.add(megabyte);
        }
    }
}
