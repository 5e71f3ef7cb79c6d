LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
LINES[1] = (3, 4, 7)


def new_game(player1, player2):
    return {"players": [player1, player2], "cells": ["-"] * 9, "winner": None}


def move(game, player, row, col):
    if game["winner"] or player not in game["players"]:
        raise ValueError("not now")
    game["cells"][3 * row + col] = player
    if any(all(game["cells"][i] == player for i in line) for line in LINES):
        game["winner"] = player
    elif "-" not in game["cells"]:
        return "A tie"
