"""Speed, profiles, peers and the tactics suite."""
