"""Logic about boards: what is certain, what is likely, why, and boards that need no guess.

Nothing here has I/O, a clock or randomness of its own. Slow functions ask an `OutOfTime` when to give up.
"""
