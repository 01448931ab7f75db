"""The rolls under a post. Their blocks vary with the game system, so every line is kept as it is."""

from dataclasses import dataclass, field

from rolnegro.transfer.threads.old_rolls import OldRoll
from rolnegro.transfer.threads.reading import marks


@dataclass
class _Block:
    hidden: bool = False
    lines: list[str] = field(default_factory=list)
    labels: set[str] = field(default_factory=set)


def rolls_in(lines: list[str]) -> tuple[OldRoll, ...]:
    """The rolls in these lines. Where it is unclear which is the hidden one, more is hidden rather than less."""
    blocks = [_Block()]
    for text, following in zip(lines, [*lines[1:], ""], strict=False):
        block, label = blocks[-1], marks.label_of(text)
        if marks.HIDDEN.fullmatch(text):
            is_thrown = bool(block.labels & {"tirada", "resultado"})
            if marks.label_of(following) == "motivo" or (is_thrown and following):
                blocks.append(_Block())
                block.hidden |= marks.label_of(following) not in {"motivo", "tirada"}
            blocks[-1].hidden = True
            continue
        if label == "motivo" and block.labels & {"motivo", "resultado"}:
            blocks.append(_Block())
        elif label == "tirada" and label in block.labels:
            blocks.append(_Block(block.hidden))
        blocks[-1].lines.append(text)
        blocks[-1].labels.add(label)
    return tuple(OldRoll(tuple(block.lines), block.hidden) for block in blocks if block.lines)
