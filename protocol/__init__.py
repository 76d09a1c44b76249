"""Both ends of the text protocol: the engine's command loop, and a client for any engine process."""
