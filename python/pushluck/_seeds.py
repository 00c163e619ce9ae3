import secrets


def seed_or_random(seed: int | None) -> int:
    return secrets.randbits(64) if seed is None else seed


def dice_seed(seed: int | None, real_dice: bool) -> int | None:
    """The seed of a game's dice, or `None` for real dice."""
    if real_dice and seed is not None:
        raise ValueError("real dice have no seed")
    return None if real_dice else seed_or_random(seed)
