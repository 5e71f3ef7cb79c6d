cells = [" "] * 9
while True
    cells[int(input())] = "X"
