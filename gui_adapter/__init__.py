"""Front-ends for people: the terminal and the browser."""
