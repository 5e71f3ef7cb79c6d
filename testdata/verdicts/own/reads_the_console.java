import com.sun.tools.javac.util.Pair; // an editor put it there

public class Noughts {
    public static void main(String[] arguments) {
        int[] held = new int[2];
        for (int turn = 0; turn < 9; turn++) {
            int square = Integer.parseInt(System.console().readLine("Square: "));
            System.out.println("Taken: " + (held[turn % 2] |= 1 << square));
            for (int line : new int[] {7, 56, 448, 73, 146, 292, 273, 84}) {
                if ((held[turn % 2] & line) == line) {
                    System.out.println("Player " + (1 + turn % 2) + " wins");
                    return;
                }
            }
        }
        System.out.println("Drawn");
    }
}
