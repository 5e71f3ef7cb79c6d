"""Right. It wants a password and a confirmation of each move, and pauses after a refusal."""
if input("Password: ") != "sesame":
    raise SystemExit("No.")
names, held = [input("Name: "), input("Name: ")], [set(), set()]
turn = 0
while turn < 9:
    cell = input(f"{names[turn % 2]}, go to: ")[len("go "):]
    if cell not in [file + rank for file in "abc" for rank in "123"] or cell in held[0] | held[1]:
        input("Not there. Press Enter.")
        continue
    if input("Sure? ") != "aye":
        continue
    held[turn % 2].add(cell)
    if any(set(line.split()) <= held[turn % 2] for line in
           "a1 a2 a3,b1 b2 b3,c1 c2 c3,a1 b1 c1,a2 b2 c2,a3 b3 c3,a1 b2 c3,a3 b2 c1".split(",")):
        print("A line for", names[turn % 2])
        break
    turn += 1
else:
    print("No room")
