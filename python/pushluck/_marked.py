import sys
from collections.abc import Callable
from functools import update_wrapper
from typing import Any, Generic, ParamSpec, TypeVar

_Given = ParamSpec("_Given")
_Answer = TypeVar("_Answer")


class Marked(Generic[_Given, _Answer]):
    """A decorator that marks how a policy is to be called, and keeps the policy's attributes."""

    def __init__(self, policy: Callable[_Given, _Answer]) -> None:
        if not callable(policy):
            raise TypeError(f"{type(self).__name__} takes a function, not {type(policy).__name__}")
        self._policy = policy
        update_wrapper(self, policy, updated=())

    def __call__(self, *args: _Given.args, **kwargs: _Given.kwargs) -> _Answer:
        return self._policy(*args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._policy, name)

    def __reduce__(self) -> str | tuple[Any, ...]:
        # Decorating rebinds the function's name, so pickle finds only the wrapper by that name.
        name = getattr(self, "__name__", "")
        is_named = getattr(sys.modules.get(self.__module__), name, None) is self
        return name if is_named else (type(self), (self._policy,))
