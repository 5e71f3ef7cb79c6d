LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

names = []
for number in "ensimmäisen", "toisen":
    names.append(input(f"Anna {number} pelaajan kutsumanimi: "))
    input(f"{names[-1]}, mistä olet kotoisin: ")
    input(f"{names[-1]}, mikä on lempivärisi: ")
cells = ["."] * 9
for turn in range(9):
    while (typed := input(f"{names[turn % 2]}, ruutu 1-9: ")) not in [
        str(i + 1) for i in range(9) if cells[i] == "."
    ]:
        print("Ei käy")
    cells[int(typed) - 1] = "XO"[turn % 2]
    for row in range(3):
        print(" ".join(cells[3 * row : 3 * row + 3]))
    if any(cells[a] == cells[b] == cells[c] != "." for a, b, c in LINES):
        print(names[turn % 2], "voitti")
        break
else:
    print("Tasapeli")
