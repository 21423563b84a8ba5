"""Settings for every test."""

from hypothesis import HealthCheck, settings

# The same examples on every run, and no deadline to miss on a busy machine.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
