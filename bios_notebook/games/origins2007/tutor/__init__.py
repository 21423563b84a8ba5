"""The drills and ready answers for Origins: How We Became Human."""

from ....core.tutor import Tutor
from .figures import figures
from .replies import REPLIES

TUTOR = Tutor((), REPLIES, figures)
