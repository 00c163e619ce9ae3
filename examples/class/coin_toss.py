def holds(me: int, opponent: int, turn: int) -> float:
    """The more there is at stake, the likelier a hold."""
    return min(turn / 50, 1)
