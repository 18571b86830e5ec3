"""The rules. Nothing here has I/O, a clock or randomness of its own.

`decide` turns a command into facts, `apply` folds facts into a new state, and `view` says what a viewer may see.
"""
