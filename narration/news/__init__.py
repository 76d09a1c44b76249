"""What has happened and what threatens, by the rules alone. None of it rests on a secret."""
