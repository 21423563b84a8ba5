"""The drills and ready answers for Bios: Megafauna."""

from ....core.tutor import Tutor
from .figures import figures
from .replies import REPLIES

TUTOR = Tutor((), REPLIES, figures)
