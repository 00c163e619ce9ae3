def holds(me: int, opponent: int, turn: int) -> bool:
    """Hold at 20, but go all the way once anyone is near the goal."""
    return turn >= 20 and max(me, opponent) < 72
