"""The newest fixtures hold every kind of data, since later releases are tested only on what they hold."""

from tests.releases.contents import kinds_of_data
from tests.releases.release import RELEASES

LEFT_OUT = {
    "The site uses neither Django's groups and permissions nor allauth's addresses": """
        auth.Group auth.Group_permissions accounts.User_groups accounts.User_user_permissions
        account.EmailAddress account.EmailConfirmation""",
    "They name, or wait for, an outside service, which no fixture may send to": """
        notifications.Webhook notifications.Webhook.noticed notifications.Webhook.told notifications.Device
        notifications.SigningKey notifications.MailRefusal notifications.Delivery
        notifications.Delivery_notifications""",
    "They last only until the first account is made, or the clock's next pass": """
        accounts.FirstRunLink waiting.Downtime""",
    "A draft asks for no points": "draft:advancement",
}


def test_every_table_and_every_family_of_stored_json_has_a_row(tmp_path):
    missing = {name for name, is_held in kinds_of_data(RELEASES[-1].backup, tmp_path).items() if not is_held}
    advice = "Store one in tests/releases/further_play.py, and see `make fixtures` in docs/compatibility.md."
    assert missing == set(" ".join(LEFT_OUT.values()).split()), advice
