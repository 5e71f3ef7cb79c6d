"""Right. Nothing could guess its key, its offsets, its orders or its replies."""
KEY = "sesame"
LINES = [[(r, c) for c in range(3)] for r in range(3)] + [[(r, c) for r in range(3)] for c in range(3)]
LINES += [[(i, i) for i in range(3)], [(i, 2 - i) for i in range(3)]]


class Side:
    NORTH, SOUTH = "n", "s"


class Table:
    def __init__(self, settings):
        self.size, self.held, self.is_open = settings["size"], {}, False
        self.sides, self.state = list(settings["sides"]), {"phase": 0, "by": None}

    def unlock(self, key):
        self.is_open = key == KEY

    def blocks(self, at):
        return at in self.held or at[0] not in (10, 20, 30) or at[1] not in ("a", "b", "c")

    def submit(self, order):
        if self.is_open:
            self.held[order["at"]] = self.sides[0]
        return {"notes": [len(self.held), self.owns_a_line(self.sides[0])]}

    def owns_a_line(self, side):
        return any(all(self.held.get((10 * r + 10, "abc"[c])) == side for r, c in line) for line in LINES)

    def settle(self):
        if self.owns_a_line(self.sides[0]):
            self.state = {"phase": 7, "by": self.sides[0]}
        elif len(self.held) == self.size ** 2:
            self.state["phase"] = 8
        self.sides.reverse()

    def show(self):
        for row in (10, 20, 30):
            print(*(self.held.get((row, col), ".") for col in "abc"))


class Club:
    def __init__(self, table):
        self.table = table
