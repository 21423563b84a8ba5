"""The learner's standing questions, each with the function that answers it."""

from .growth import growth
from .hunger import hunger
from .journeys import journeys
from .standings import standings
from .threats import threats
from .turn import turn

REPLIES = {
    "Where are we in the turn?": turn,
    "If I end my turn, who starves? Will I revolt?": hunger,
    "Where can my Migrants go?": journeys,
    "How do I get another Elder, or a City?": growth,
    "What could the next challenge do to me?": threats,
    "Who wins if we score now?": standings,
}
