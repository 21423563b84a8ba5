"""The drills and ready answers for Bios: Megafauna."""

from ....core.tutoring.tutor import Tutor
from .drills import DRILLS
from .figures import figures
from .replies import REPLIES

TUTOR = Tutor(DRILLS, REPLIES, figures)
