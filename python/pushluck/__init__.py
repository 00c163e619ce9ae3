"""Two push-your-luck dice games, solved exactly: Pig, and Hot Dice (Farkle, 10,000).

>>> from pushluck import pig
>>> print(pig.grade(lambda me, opponent, turn: turn >= 20))
policy wins 46.0080% against perfect play: a gap of 3.9920%.

`pushluck.gym`, `pushluck.zoo` and `pushluck.sb3` have the environments for Gymnasium, PettingZoo
and Stable-Baselines3.
"""

from . import hotdice, pig, results
from ._agent import agent
from ._class import grade_class
from ._native import VERSION as __version__
from ._review import review

__all__ = ["__version__", "agent", "grade_class", "hotdice", "pig", "results", "review"]
