from typing import Any

REPLIES: dict[str, Any] = {}
