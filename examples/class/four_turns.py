def holds(me: int, opponent: int, turn: int) -> bool:
    """Aim to win in four turns."""
    return (me + turn) // 25 > me // 25
