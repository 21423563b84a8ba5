"""The learner's standing questions, each with the function that answers it."""

from .deaths import deaths
from .growth import growth
from .journeys import journeys
from .standings import standings
from .threats import threats
from .turn import turn

REPLIES = {
    "Where are we in the turn?": turn,
    "Which of my Creeples could die this turn?": deaths,
    "Where can my Newborns go, and would they live?": journeys,
    "How do I get a new Species, or an Emotion?": growth,
    "What could the next event do to me?": threats,
    "Who wins if we score now?": standings,
}
