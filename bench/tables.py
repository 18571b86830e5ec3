"""Printing results as Markdown tables."""

from collections.abc import Sequence


def heading(*titles: str) -> None:
    """Begin a table."""
    print()
    row(*titles)
    print("|---" * len(titles) + "|")


def row(*values: str) -> None:
    """Print one line of a table."""
    print("|", " | ".join(values), "|", flush=True)


def percentile(values: Sequence[float], share: float) -> float:
    """Return the value that this share of the values does not exceed."""
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]
