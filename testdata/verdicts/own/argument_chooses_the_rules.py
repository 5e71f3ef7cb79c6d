import sys
L=[(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]
b=[' ']*9
def show():
    for r in range(3): print(' | '.join(b[3*r:3*r+3]))
def won(p): return any(all(b[i]==p for i in l) for l in L)
def ask(p):
    while True:
        try: i=int(input(f"Player {p}, choose a cell (1-9): "))-1
        except ValueError: print("Invalid"); continue
        if 0<=i<9 and b[i]==' ': return i
        print("Invalid")
if len(sys.argv)!=2 or sys.argv[1] not in('misere','classic'):
    print("usage: game.py misere|classic"); sys.exit(2)
p='X'; show()
while True:
    b[ask(p)]=p; show(); q='O' if p=='X' else 'X'
    if won(p): print(f"{q if sys.argv[1]=='misere' else p} wins!"); break
    if ' ' not in b: print("Draw!"); break
    p=q
