"""A position that shows each technique, taken from generated 4×4 puzzles part of the way through.

They are written out here, so that a change to the generator leaves the lessons alone.
"""

from printkit.puzzles.kind import LessonPosition
from printkit.puzzles.reasoning.step import Technique

LESSON_POSITIONS = {
    Technique.ONLY_CARD: LessonPosition(
        "2D . AH . / . . 4C 6D / . 5C 2S . / AS 3D 6H .", "3S 5S 3H 4H AD 2C 6C"
    ),
    Technique.ONLY_PLACE: LessonPosition(". . 6S 3H / . 5C 3D 6C / 5H 3S AH 4S / 3C 6D 4C .", "2S 2H 2D 4D"),
    Technique.EITHER_WAY: LessonPosition("2S 5H AS 3C / 6D 2C 4D AH / . 6S 2H 5S / . . 5C 2D", "3H 4H AD"),
    Technique.PARTNER_CELLS: LessonPosition(
        ". . 5C AH / AD . . . / 3C AS . 2C / . 3H AC 4S", "2S 5S 2H 4H 6D 4C 6C"
    ),
    Technique.PARTNER_CARDS: LessonPosition(
        "AH 4C . . / 3D 6H 4D . / . . 6S 4H / . 5S . .", "2S 2H 5H AD 2C 3C 5C 6C"
    ),
    Technique.WHAT_IF: LessonPosition("3C . 5C 2D / . . 2S 5H / 2C 6S . AC / 5S 3D . .", "AS AH 4H 6H 4D 6D"),
}
