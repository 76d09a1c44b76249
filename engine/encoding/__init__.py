"""Both games as the numbers that learners use."""
