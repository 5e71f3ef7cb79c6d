L=[(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]
class Cell:
    def __init__(self,r,c): self.r=r; self.c=c
    def __str__(self): return (self.r,self.c)
class Game:
    def __init__(self):
        self.cells=[' ']*9; self.turn='X'
    def play(self,row,col):
        if not(0<=row<3 and 0<=col<3) or self.cells[3*row+col]!=' ': raise ValueError(Cell(row,col))
        self.cells[3*row+col]=self.turn; self.turn='O' if self.turn=='X' else 'X'
    def winner(self):
        for a,b,c in L:
            if self.cells[a]==self.cells[b]==self.cells[c]!=' ': return self.cells[a]
    def is_draw(self): return ' ' not in self.cells and not self.winner()
