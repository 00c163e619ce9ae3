def holds(me: int, opponent: int, turn: int) -> bool:
    """Dare more when behind. It divides by zero, to show what becomes of a broken hand-in."""
    return turn >= 20 * opponent / me
