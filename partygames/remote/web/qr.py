"""The invitation's QR code, for a page to draw."""

from functools import lru_cache

import segno


@lru_cache(maxsize=1)
def qr_rows(url: str) -> tuple[str, ...]:
    """Each row has a 1 for a dark module and a 0 for a light one. There is no border."""
    return tuple("".join(map(str, row)) for row in segno.make_qr(url, error="L").matrix)
