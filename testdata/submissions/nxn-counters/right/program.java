package interview;

import java.util.Scanner;

// The file is not named after its public class, and main() is in another.
public class TicTacToe {
    private final int n;
    private final int[] sums;

    TicTacToe(int n) {
        this.n = n;
        sums = new int[2 * n + 2];
    }

    boolean move(int row, int col, int player) {
        int step = player == 1 ? 1 : -1;
        return add(row, step) | add(n + col, step) | (row == col && add(2 * n, step))
            | (row + col == n - 1 && add(2 * n + 1, step));
    }

    private boolean add(int line, int step) {
        return Math.abs(sums[line] += step) == n;
    }
}

class Runner {
    static final String DECOY = "} class Decoy { void main(";

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        in.next();
        TicTacToe game = new TicTacToe(in.nextInt());
        while (in.hasNextInt())
            System.out.println(game.move(in.nextInt(), in.nextInt(), in.nextInt()));
    }
}
