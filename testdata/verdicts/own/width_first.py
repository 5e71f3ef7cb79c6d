class Board:
    def __init__(self, w, h):
        self.stacks, self.h = [[] for _ in range(w)], h

    def add(self, column, piece):
        if not 1 <= column <= len(self.stacks) or len(self.stacks[column - 1]) == self.h:
            raise ValueError("no room")
        self.stacks[column - 1].append(piece)

    def has_four(self):
        at = {(x, y): piece for x, stack in enumerate(self.stacks) for y, piece in enumerate(stack)}
        return any(
            all(at.get((x + i * dx, y + i * dy)) == piece for i in range(4))
            for (x, y), piece in at.items()
            for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]
        )
