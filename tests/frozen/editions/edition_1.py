from printkit.engine import ABSENT

from .rules import Race


class FirstEdition(Race):
    boots = leap = ABSENT
