def tictactoe(moves):
    for turn, name in enumerate("AB"):
        cells = set(moves[turn::2])
        lines = [{(i, j) for j in range(3)} for i in range(3)] + [{(j, i) for j in range(3)} for i in range(3)]
        lines += [{(i, i) for i in range(3)}, {(i, 2 - i) for i in range(3)}]
        if any(line <= cells for line in lines):
            return name
    return "Draw" if len(moves) == 9 else "Pending"
