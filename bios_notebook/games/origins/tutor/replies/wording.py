"""The replies for when nothing is being played."""

from .....core.tutoring.replying import idle_replies

IDLE = idle_replies("C2", "I")
