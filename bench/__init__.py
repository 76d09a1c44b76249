"""Speed, profiles, peers, the ruler and the tactics suite."""
