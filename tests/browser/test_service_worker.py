import pytest
from django.urls import reverse

from rolnegro.notifications.destinations import AllowedHosts
from rolnegro.notifications.push import devices, encryption
from rolnegro.notifications.push.models import Device
from tests.factories import UserFactory
from tests.notifications.mock_services import Phone, running_service

pytestmark = [pytest.mark.browser, pytest.mark.django_db(transaction=True)]

# Only the browser's own push service is replaced. It gives back the key that the worker subscribed with.
CHANGE = """async ({ endpoint, ...keys }) => {
    let key, done;
    PushManager.prototype.subscribe = async (options) => {
        key = options.applicationServerKey;
        return { toJSON: () => ({ endpoint, keys }) };
    };
    dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil: (work) => (done = work) }));
    await done;
    return key;
}"""


def test_the_worker_hands_over_a_new_subscription_while_its_sign_in_lasts(person, client, settings):
    client.force_login(UserFactory())
    with running_service() as service:
        settings.PUSH_HOSTS = AllowedHosts.read(service.origin)
        old, new = Phone(service), Phone(service)
    client.post(reverse("add_device"), old.subscription)
    greta = person(client)
    greta.page.goto(reverse("notification_preferences"))
    with greta.context.expect_event("serviceworker") as started:
        greta.page.evaluate("navigator.serviceWorker.register('/worker.js').then(() => null)")
    greta.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    greta.page.close()

    assert started.value.evaluate(CHANGE, new.subscription) == encryption.public_key(devices.signing_secret())
    assert Device.objects.values("endpoint", "p256dh", "auth").get() == new.subscription

    client.logout()
    assert started.value.evaluate(CHANGE, old.subscription) is None
