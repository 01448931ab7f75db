import pytest

from rolnegro.characters.models import Character, Reach
from rolnegro.hosting.environment import PublicAddress
from rolnegro.notifications import inbox, passes
from rolnegro.notifications.destinations import AllowedHosts
from rolnegro.notifications.discord import markup
from rolnegro.notifications.discord.models import Webhook
from rolnegro.notifications.models import Delivery
from rolnegro.scenes.models import Prompt
from tests.notifications.mock_services import running_service
from tests.pace.moving_time import MONDAY, stopped_clock
from tests.play.table import GM, Table, text
from tests.replays import replayed


@pytest.fixture
def clock():
    with stopped_clock() as stopped:
        yield stopped


@pytest.fixture
def discord(settings):
    with running_service() as running:
        settings.WEBHOOK_HOSTS = AllowedHosts.read(running.origin)
        settings.PUBLIC_ADDRESS = PublicAddress("https://rol.example", "rol.example", secure=True)
        yield running


@pytest.fixture
def table(db, clock, discord):
    table = replayed(Table)
    table.configure(pace_hours=24)
    table.do(GM, "discord", address=f"{discord.origin}/api/webhooks/12/secret-token", language="en")
    return table


@pytest.fixture
def posted(discord, clock):
    """What reaches the channel in one pass, after so much time."""

    def after(**time):
        discord.received.clear()
        clock.wait(**time)
        assert passes.gather()
        passes.deliver()
        return [one.json["content"] for one in discord.received]

    return after


def test_the_channel_hears_of_new_turns_and_one_reminder(table, discord, posted):
    assert posted() == []
    table.start()
    Character.objects.filter(name="Greta").update(name="@everyone *G*")
    (message,) = posted()
    (request,) = discord.received
    assert (request.path, request.json["allowed_mentions"]) == (
        "/api/v10/webhooks/12/secret-token?wait=true",
        {"parse": []},
    )
    due = f"<t:{int(MONDAY.timestamp()) + 24 * 3600}:f>"
    assert message.splitlines() == [
        "The game is waiting for:",
        "**La brecha**",
        f"• @\N{ZERO WIDTH SPACE}everyone \\*G\\*: declare a spend · {due}",
        f"• Lourdes: declare a spend · {due}",
        f"<https://rol.example{table.url('scene', table.scene)}>",
    ]

    table.answer("Greta", "spend", spend=1)
    assert posted(hours=1) == []
    (reminder,) = posted(hours=19)
    assert reminder.splitlines()[:-1] == [
        "Time is running out. Still waiting for:",
        "**La brecha**",
        f"• Lourdes: declare a spend · {due}",
    ]
    table.post(GM, "Hello")
    assert posted(hours=1) == []


def test_what_is_hidden_or_owed_by_someone_away_is_left_out_and_causes_nothing(table, posted):
    lourdes = table.campaign.memberships.filter(pk=table.members["Lourdes"].pk)
    table.start()
    lourdes.update(away_from=MONDAY.date(), away_until=MONDAY.date())
    passes.gather()
    assert Delivery.objects.count() == 1
    Prompt.unfiltered.filter(character__name="Greta").update(reach=Reach.GM)
    assert posted() == []

    lourdes.update(away_from=None, away_until=None)
    table.post(GM, "A secret", reach="gm")
    assert posted(hours=1) == []
    (reminder,) = posted(hours=19)
    assert ("Lourdes" in reminder, "Greta" in reminder) == (True, False)


def test_a_player_with_no_character_does_not_silence_the_channel(table, posted):
    table.seat("newcomer")
    table.start()
    (message,) = posted()
    assert "Lourdes: declare a spend" in message


def test_the_channel_hears_of_a_split_party_once_the_gm_includes_its_scene(table, posted):
    table.restage("Greta")
    table.start(fighters=[table.keys["Greta"]])
    assert posted() == []
    assert "La brecha Left out" in table.read(GM, "discord")

    table.do(GM, "share_scene", table.scene, on="true")

    (message,) = posted()
    assert "**La brecha**\n• Greta: declare a spend" in message


def test_it_waits_as_long_as_discord_asks_and_then_says_things_once(table, discord, posted):
    discord.will_answer(429, body=b'{"retry_after": 600.5}')
    discord.will_answer(502)
    table.start()
    assert len(posted()) == 1
    assert "asked for a pause" in table.read(GM, "discord")
    table.spend(2, 1)
    assert posted(minutes=10) == []
    failed, accepted = posted(minutes=1)
    assert failed == accepted
    assert "spend" not in accepted
    assert posted(minutes=10) == []
    assert not Delivery.objects.exists()


def test_a_test_goes_through_the_outbox_and_a_dead_webhook_is_switched_off(table, discord, posted):
    table.do(GM, "discord", language="es")
    discord.will_answer(307, {"Location": "/elsewhere"})
    table.do(GM, "try_discord")
    table.do(GM, "try_discord")
    assert discord.received == []
    (trial,) = posted()
    assert trial.startswith("Esto es una prueba")
    page = table.get(GM, "discord")
    assert "Discord refused the message" in text(page)
    assert "secret-token" not in page.text

    discord.will_answer(404)
    table.do(GM, "try_discord")
    assert len(posted()) == 1
    assert "switched off" in table.read(GM, "discord")
    (alert,) = inbox.listed(table.members[GM].user_id)
    assert (alert.path, "switched off" in alert.text) == (table.url("discord"), True)
    table.start()
    assert posted(hours=1) == []

    table.do(GM, "discord", address=f"{discord.origin}/api/webhooks/13/new?thread_id=7", language="en")
    assert "Greta" in posted()[0]
    assert discord.received[0].path.endswith("/13/new?thread_id=7&wait=true")


NEEDS_A_THREAD = b'{"code": 220001, "message": "Webhooks posted to forum channels must have a thread"}'
UNKNOWN_CHANNEL = b'{"code": 10003, "message": "Unknown Channel"}'


def threads(discord):
    return [(one.path.partition("?wait=true")[2], one.json.get("thread_name")) for one in discord.received]


@pytest.mark.parametrize("deleted", [400, 404])
def test_a_forum_gets_one_thread_and_another_if_that_is_deleted(table, discord, posted, deleted):
    discord.will_answer(400, body=NEEDS_A_THREAD)
    discord.will_answer(200, body=b'{"id": "5", "channel_id": "77"}')
    table.start()
    assert "Greta" in posted()[-1]
    assert threads(discord) == [("", None), ("", "Niebla")]
    assert "refused" not in table.read(GM, "discord")

    discord.will_answer(deleted, body=UNKNOWN_CHANNEL)
    discord.will_answer(400, body=NEEDS_A_THREAD)
    discord.will_answer(200, body=b'{"id": "6", "channel_id": "78"}')
    assert "Time is running out" in posted(hours=20)[-1]
    assert threads(discord) == [("&thread_id=77", None), ("", None), ("", "Niebla")]

    table.do(GM, "try_discord")
    posted()
    assert threads(discord) == [("&thread_id=78", None)]


def test_a_thread_that_the_gm_named_is_never_replaced(table, discord, posted):
    table.do(GM, "discord", address=f"{discord.origin}/api/webhooks/13/new?thread_id=7", language="en")
    discord.will_answer(400, body=UNKNOWN_CHANNEL)
    table.start()
    assert len(posted()) == 1
    assert "its channel or thread still exists" in table.read(GM, "discord")


def test_a_threads_name_is_cut_between_characters():
    assert markup.thread_name("a" + "🎲" * 119) == "a" + "🎲" * 49


def test_an_address_is_checked_when_saved_and_again_when_used(table, discord, posted, settings):
    with running_service() as unlisted:
        refusals = {
            f"{unlisted.origin}/api/webhooks/1/a": "may not send",
            f"{discord.origin}/channels/1": "not a webhook",
        }
        for address, cause in refusals.items():
            assert cause in text(table.rebuffed(GM, "discord", address=address, language="en"))
    settings.WEBHOOK_HOSTS = AllowedHosts()
    table.do(GM, "try_discord")
    assert posted() == []
    assert "may no longer send" in table.read(GM, "discord")
    table.do(GM, "remove_discord")
    assert not Webhook.objects.exists()


def test_names_stay_text_and_a_long_list_keeps_its_link():
    assert (
        markup.plain("[a](b)\n# <@1> ||c||")
        == "\\[a\\]\\(b\\) \\# \\<@\N{ZERO WIDTH SPACE}1\\> \\|\\|c\\|\\|"
    )
    message = markup.fitted("Heading", ["🎲" * 50] * 30, "link", "and {} more".format)
    assert message.splitlines()[-2:] == ["and 11 more", "link"]
    assert markup.length(message) <= 2000
