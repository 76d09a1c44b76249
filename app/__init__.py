"""An engine for the board game Ship Adventure. These names, `toolkit` and `interop` are its public API."""

import lazy_loader

# The names are those of __init__.pyi. Each is imported on first use, so `shipadventure engine` pays for none.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
