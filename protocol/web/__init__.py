"""The same lines over a WebSocket: `shipadventure serve`, and the way to it from a program that speaks on pipes."""
