"""Plays the lowest code that fits every clue so far.

mastermind arena -- python3 examples/bot.py
"""

import sys
from functools import cache
from itertools import permutations, product


@cache
def score(secret, guess):
    black = sum(a == b for a, b in zip(secret, guess))
    common = sum(min(secret.count(color), guess.count(color)) for color in set(guess))
    return black, common - black


for line in sys.stdin:
    words = line.split()
    if words[0] == "new":
        pegs, colors, repeats = map(int, words[1:])
        codes = list(product(range(colors), repeat=pegs) if repeats else permutations(range(colors), pegs))
    else:
        feedback = tuple(map(int, words))
        if feedback[0] == pegs:
            continue
        codes = [code for code in codes if score(code, guess) == feedback]
    guess = codes[0]
    print(*guess, flush=True)
