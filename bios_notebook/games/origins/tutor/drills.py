from ....core.tutor import Drill

DRILLS: tuple[Drill, ...] = ()
