# Not in the statement's form: it starts game after game until it reads "q", so it never ends.
import random
import sys

while sys.stdin.read(1) != "q":
    print("A new game, opened on square", random.randrange(9), "." * 500)
