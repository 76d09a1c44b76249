"""Helpers for a front-end written in Python. They are public, as the package's own names are."""

import lazy_loader

# The names are those of toolkit.pyi, whose imports are relative to the package.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub("shipadventure", __file__)
