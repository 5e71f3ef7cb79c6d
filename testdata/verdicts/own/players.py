from enum import Enum


class Sign(Enum):
    CROSS = 1
    RING = 2


class Player:
    def __init__(self, name, sign):
        self.name, self.code, self.held = name, sign.value, set()


class Match:
    def __init__(self, first, second):
        self.now, self.next = first, second

    def take(self, player, square):
        if player is not self.now or square in player.held | self.next.held or not 0 <= square < 9:
            return "No"
        player.held.add(square)
        self.now, self.next = self.next, self.now
        if any(set(map(int, line)) <= player.held for line in "012 345 678 036 147 258 048 246".split()):
            return player.name + " wins"
        return "Tied" if len(player.held) == 5 else "Next"
