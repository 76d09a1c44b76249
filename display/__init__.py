"""Tables, progress and plots, for every command."""
