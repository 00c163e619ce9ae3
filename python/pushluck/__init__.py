"""Two push-your-luck dice games, solved exactly: Pig, and Hot Dice (Farkle, 10,000).

>>> from pushluck import pig
>>> print(pig.grade(lambda me, opponent, turn: turn >= 20))
policy wins 46.0080% against perfect play: a gap of 3.9920%.

`pushluck.gym` and `pushluck.zoo` have the environments for Gymnasium and PettingZoo.
"""

from . import hotdice, pig, results
from ._native import VERSION as __version__
from ._review import review

__all__ = ["__version__", "hotdice", "pig", "results", "review"]
