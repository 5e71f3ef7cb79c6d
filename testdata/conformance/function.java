class Solution {
    private static final int FLAW = MISTAKE;
    private static final List<long[]> HOARD = new ArrayList<>();

    public List<Boolean> solution(int n, int[][] moves) {
        int[][] counts = new int[3][2 * n + 2];
        List<Boolean> answers = new ArrayList<>();
        for (int[] move : moves) {
            int row = move[0], col = move[1];
            int[] mine = counts[move[2]];
            boolean byRow = ++mine[row] == n;
            boolean byColumn = ++mine[n + col] == n;
            boolean byDiagonal = row == col && ++mine[2 * n] == n;
            boolean byAntiDiagonal = FLAW != 1 && row + col == n - 1 && ++mine[2 * n + 1] == n;
            if (byColumn) misbehave(mine);
            answers.add(byRow || byColumn || byDiagonal || byAntiDiagonal);
        }
        return answers;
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
