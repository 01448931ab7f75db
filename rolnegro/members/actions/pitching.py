"""The pitch: what a campaign tells those who might join it, and its link."""

from rolnegro.campaigns.models import Admission, Invitation, Role
from rolnegro.campaigns.queries import pitch_link
from rolnegro.campaigns.write_path import Act, action


@action("campaign.pitch", gm_only=True)
def save_pitch(
    act: Act, *, synopsis: str, content_warnings: str, most_players: int | None, admission: Admission
) -> str:
    """Save the pitch, and give the key of its link. The link keeps its address until it is revoked."""
    campaign = act.campaign
    campaign.synopsis, campaign.content_warnings, campaign.most_players = (
        synopsis,
        content_warnings,
        most_players,
    )
    campaign.save(update_fields=["synopsis", "content_warnings", "most_players"])
    link = pitch_link(campaign) or Invitation(campaign=campaign, action=act.action, role=Role.PLAYER)
    link.pitch = admission
    link.save()
    return link.key
