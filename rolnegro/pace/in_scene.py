"""What a scene's page shows of the game's pace, as far as it changes in place."""

from rolnegro.scenes.access import Access
from rolnegro.scenes.queries import cast, open_prompts


def deadlines_and_absences(access: Access) -> tuple[object, ...]:
    campaign = access.reader.campaign
    return (
        (campaign.paused_at, campaign.on_silence, campaign.pace),
        [(prompt.due_at, prompt.time_left) for prompt in open_prompts(access)],
        [(one.player.away_from, one.player.away_until) for one in cast(access) if one.player],
    )
