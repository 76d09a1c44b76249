"""What the page's two back ends share: its calls, the open games and the list of games. It does no input or output."""
