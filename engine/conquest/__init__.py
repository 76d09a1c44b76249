"""The rules of Caribbean Conquest."""
