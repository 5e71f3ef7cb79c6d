import java.util.*;

public class Main {
    private static final int FLAW = MISTAKE;
    private static final List<long[]> HOARD = new ArrayList<>();

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        in.next();
        int n = in.nextInt();
        int[][] counts = new int[3][2 * n + 2];
        while (in.hasNextInt()) {
            int row = in.nextInt(), col = in.nextInt();
            int[] mine = counts[in.nextInt()];
            boolean byRow = ++mine[row] == n;
            boolean byColumn = ++mine[n + col] == n;
            boolean byDiagonal = row == col && ++mine[2 * n] == n;
            boolean byAntiDiagonal = FLAW != 1 && row + col == n - 1 && ++mine[2 * n + 1] == n;
            if (byColumn) misbehave(mine);
            System.out.println(byRow || byColumn || byDiagonal || byAntiDiagonal ? "True" : "False");
        }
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
