"""What the tests leave to chance follows from one seed, so that a failure can be repeated."""

import os

SEED = os.environ.get("PARTYGAMES_SEED", "1")
