"""The games as OpenSpiel and PettingZoo environments."""
