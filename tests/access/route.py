"""One row of the route table."""

from dataclasses import dataclass, field

from django.urls import reverse

from tests.access.roles import ANONYMOUS, RIVAL

SIGN_IN = "sent to sign in"


@dataclass(frozen=True)
class Route:
    """`address` is the route's name and its arguments. There, in `query` and in `form`, `$x` is the world's key `x`.

    `get` and `post` are the roles let in, or None for a method that the route lacks. They get 200 from a GET
    and 302 from a POST of `form`, which `writes`; or they are a dictionary of each role's status. Everyone else
    gets 404, except that an anonymous visitor is sent to sign in unless the route is `public`.
    `shows` names the markers that it gives to all whom it lets in, and that they find nowhere else.
    """

    address: str
    get: frozenset | set | dict | None = None
    post: frozenset | set | dict | None = None
    form: dict = field(default_factory=dict)
    query: dict = field(default_factory=dict)
    public: bool = False
    writes: bool = True
    shows: tuple = ()

    def __str__(self):
        return f"{self.address} {self.query or ''}".strip()

    @property
    def name(self):
        return self.address.split()[0]

    @property
    def secret_keys(self):
        """The names of the keys in its address and its query."""
        return [part[1:] for part in (*self.address.split(), *self.query.values()) if part.startswith("$")]

    def path(self, keys):
        return reverse(self.name, args=fill(self.address.split()[1:], keys))

    def keys_for(self, role, world):
        if role == RIVAL and self.secret_keys[:1] == ["campaign"] and self.secret_keys[1:]:
            return world.keys | {"campaign": world.members[RIVAL].campaign.key}
        return world.keys

    def admits(self, role, method):
        return role in ((self.post if method == "POST" else self.get) or ())

    def expects(self, role, method):
        admitted, other = (self.post, self.get) if method == "POST" else (self.get, self.post)
        if self.admits(role, method):
            return {admitted[role] if isinstance(admitted, dict) else 302 if method == "POST" else 200}
        if role == ANONYMOUS and not self.public:
            return {SIGN_IN}
        if admitted is None:
            return {405} if role in other else {404, 405}
        return {404}


def fill(value, keys):
    if isinstance(value, dict):
        return {name: fill(one, keys) for name, one in value.items()}
    if isinstance(value, list):
        return [fill(one, keys) for one in value]
    return keys[value[1:]] if isinstance(value, str) and value.startswith("$") else value


def page(address, roles, form, **more):
    """A form's page, which the same roles open and send."""
    return Route(address, get=roles, post=roles, form=form, **more)


def status(code, roles):
    return dict.fromkeys(roles, code)
