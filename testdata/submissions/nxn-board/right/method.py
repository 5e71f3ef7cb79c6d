class Solution:
    def judge(self, moves: List[Tuple[int, int, int]], n: int) -> List[int]:
        cells = defaultdict(int)
        answers = []
        for row, col, player in moves:
            cells[row, col] = player
            print("playing", row, col, cells)
            answers.append(int(self.owns_a_line(cells, n, row, col)))
        return answers

    def owns_a_line(self, cells, n, row, col):
        lines = (lambda i: (row, i), lambda i: (i, col), lambda i: (i, i), lambda i: (i, n - 1 - i))
        return any(all(cells[line(i)] == cells[row, col] for i in range(n)) for line in lines)


size = int(input("Board size? "))
print(Solution().judge([], size))
exit()
