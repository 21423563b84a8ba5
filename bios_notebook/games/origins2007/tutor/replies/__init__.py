"""The learner's standing questions, each with the function that answers it."""

from .ending import ending
from .growth import growth
from .journeys import journeys
from .standings import standings
from .threats import threats
from .turn import turn

REPLIES = {
    "Where are we in the turn?": turn,
    "Will I fall into Chaos? Who starves?": ending,
    "Where can my Migrants go?": journeys,
    "How do I get an Elder, a Metropolis or the next era?": growth,
    "What could a catastrophe or a siege do to me?": threats,
    "Who wins if we score now?": standings,
}
