"""A campaign's options for group fights and d6 tests, and its lists of abilities."""

from dataclasses import dataclass
from functools import cached_property

from combat.cards import HouseRules, Limits
from combat.fight.state import Order, Settings
from rolnegro.systems.gumshoe.abilities.ability_list import DEFAULT_ABILITIES, Ability

_STORABLE = range(2**15)


@dataclass(frozen=True)
class GumshoeRules:
    order: Order = Order.HIGHEST_FIRST
    strict_order: bool = False
    toll_after_failure: bool = True
    injury_limit: int = 3
    shock_limit: int = 3
    point_budget: int | None = None
    ability_list: tuple[Ability, ...] = DEFAULT_ABILITIES
    """The retired ones included."""
    investigative: tuple[str, ...] | None = None
    """The names on its list of investigative abilities, once the GM has changed the starter one."""
    former_names: tuple[tuple[str, str], ...] = ()
    """Each name that an investigative ability has had, with the one that it has now. Cards go on using either."""

    def __post_init__(self) -> None:
        """Checks what an archive brings. The range is wider than the form's, as earlier imports let this much in."""
        if not all(one in _STORABLE for one in (self.injury_limit, self.shock_limit, self.point_budget or 0)):
            raise ValueError("a limit or the point budget is out of range")

    @property
    def limits(self) -> Limits:
        return Limits(self.injury_limit, self.shock_limit)

    @property
    def house(self) -> HouseRules:
        return HouseRules(self.limits, {ability.key: ability.group for ability in self.ability_list})

    @property
    def fight_settings(self) -> Settings:
        return Settings(self.strict_order, self.toll_after_failure, self.house)

    @cached_property
    def all_abilities(self) -> dict[str, Ability]:
        return {ability.key: ability for ability in self.ability_list}

    @property
    def abilities(self) -> list[Ability]:
        return [ability for ability in self.ability_list if not ability.retired]

    def ability_name(self, key: str) -> str:
        return self.all_abilities[key].name
