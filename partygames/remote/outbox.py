"""A seat's requests, kept until the table has them, so that a gap loses none and doubles none."""

from msgspec.structs import replace

from partygames import protocol as p
from partygames.sketch.ops import Op

_NOT_WORTH_RESENDING = (p.Hello, p.Beat, p.Point, p.AskPictures, p.AskGuide)


class Outbox:
    def __init__(self) -> None:
        self.waiting: list[p.Request] = []
        self._count = 0

    def add(self, request: p.Request) -> p.Request:
        if isinstance(request, _NOT_WORTH_RESENDING):
            return request
        self._count += 1
        self.waiting.append(replace(request, number=self._count))
        return self.waiting[-1]

    def forget_up_to(self, number: int) -> None:
        self.waiting = [each for each in self.waiting if each.number > number]

    def ink_missing_from(self, whole: p.Inked) -> tuple[Op, ...]:
        """What this screen has drawn on that pad, and the table had yet to get."""
        later = (each for each in self.waiting if each.number > whole.upto)
        drawn = (each for each in later if isinstance(each, p.Draw) and each.pad == whole.pad)
        return tuple(op for each in drawn for op in each.ops)
