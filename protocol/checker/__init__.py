"""`shipadventure check-engine`: tries any engine against the protocol."""
