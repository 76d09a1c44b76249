"""What the server says to a request that it will not carry out."""

from shipadventure.engine.errors import ShipAdventureError


class RequestError(ShipAdventureError, ValueError):
    """The page shows the message. `status` is the HTTP status."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status
