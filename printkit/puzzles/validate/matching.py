"""Counting that trial and error is poor at: whether many wants can be met from few things."""

from collections.abc import Sequence


def can_serve(wants: Sequence[int], least: int) -> bool:
    """Whether at least so many of `wants` can each have a member of their set to themselves."""
    return len(_matching(wants)) >= least


def used_up(wants: Sequence[int]) -> int | None:
    """The members that are taken however all of `wants` are served; None if they cannot all be."""
    holders = _matching(wants)
    if len(holders) < len(wants):
        return None
    taken = sum(holders)
    while spared := sum(member for member, want in holders.items() if member & taken and want & ~taken):
        taken ^= spared
    return taken


def _matching(wants: Sequence[int]) -> dict[int, int]:
    """As many of `wants` as can be served, each by the bit of its member."""
    holders: dict[int, int] = {}
    taken = asked = 0

    def serve(want: int) -> bool:
        """Take a free member, or one whose holder can be served with another."""
        nonlocal taken, asked
        if free := want & ~taken:
            member = free & -free
            taken |= member
            holders[member] = want
            return True
        while others := want & ~asked:
            member = others & -others
            asked |= member
            if serve(holders[member]):
                holders[member] = want
                return True
        return False

    for want in wants:
        asked = 0
        serve(want)
    return holders
