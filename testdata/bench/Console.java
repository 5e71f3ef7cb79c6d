import java.util.Scanner;

public class Console {
    static char[][] board = {{'-', '-', '-'}, {'-', '-', '-'}, {'-', '-', '-'}};

    static void printBoard() {
        for (char[] row : board) {
            System.out.println(row[0] + " " + row[1] + " " + row[2]);
        }
    }

    static boolean hasWon(char mark) {
        for (int i = 0; i < 3; i++) {
            if (board[i][0] == mark && board[i][1] == mark && board[i][2] == mark) return true;
            if (board[0][i] == mark && board[1][i] == mark && board[2][i] == mark) return true;
        }
        return board[1][1] == mark
            && (board[0][0] == mark && board[2][2] == mark || board[0][2] == mark && board[2][0] == mark);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[] names = new String[2];
        for (int i = 0; i < 2; i++) {
            System.out.print("Player " + (i + 1) + ", what is your name? ");
            names[i] = in.nextLine();
        }
        printBoard();
        int turn = 0;
        while (turn < 9) {
            char mark = turn % 2 == 0 ? 'X' : 'O';
            System.out.print(names[turn % 2] + ", enter a row and a column (0-2): ");
            int row = in.nextInt();
            int col = in.nextInt();
            if (row < 0 || row > 2 || col < 0 || col > 2 || board[row][col] != '-') {
                System.out.println("Invalid move, try again.");
                continue;
            }
            board[row][col] = mark;
            printBoard();
            if (hasWon(mark)) {
                System.out.println(names[turn % 2] + " wins!");
                return;
            }
            turn++;
        }
        System.out.println("It's a draw!");
    }
}
