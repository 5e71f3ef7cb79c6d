LINES = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]
def line(c, m):
    return any(all(c[i] == m for i in l) for l in LINES)
class Game:
    def __init__(self):
        self.c, self.m = [" "]*9, "X"
    def play(self, row, col):
        self.c[row*3+col] = m = self.m
        self.m = "O" if m == "X" else "X"
        if line(self.c, m): print("You win! X starts the next game")
        elif " " not in self.c: print("draw")
