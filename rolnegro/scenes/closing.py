"""A closed scene never waits for anyone."""

from rolnegro.scenes.models import Scene


def reopen_for_answers(scene: Scene) -> None:
    """Call it with every new prompt: when the GM asks for a decision, the players must be able to give it."""
    if scene.closed:
        scene.closed = False
        scene.save(update_fields=["closed"])
