"""Two `rolnegro serve` that share PostgreSQL, a bucket and a key, and nothing else."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from django.conf import settings
from PIL import Image as Picture

from rolnegro.common.forms.stories import RICH
from rolnegro.images.models import Image
from rolnegro.scenes.models import Post, Roll
from tests.images.files import saved
from tests.many.two_servers import BalancedTable, started_together
from tests.play.table import GM
from tests.races.conftest import site_database


@pytest.mark.postgres
def test_a_fight_and_an_image_go_through_both(
    tmp_path, postgres_url, store, bucket_variables, django_db_blocker
):
    shared = {"DATABASE_URL": postgres_url, "ROLNEGRO_SECRET_KEY": settings.SECRET_KEY, **bucket_variables}
    with (
        # The database is empty, so each sets out to migrate it.
        started_together([tmp_path / "one", tmp_path / "two"], **shared) as sites,
        django_db_blocker.unblock(),
        site_database(tmp_path, postgres_url),
    ):
        assert sites[0].first_run_link.split("/")[-2] == sites[1].first_run_link.split("/")[-2]
        table = BalancedTable(sites=sites)
        fight(table)
        content = share_an_image(table)

        stored = store.get_object(Bucket=shared["ROLNEGRO_S3_BUCKET"], Key=Image.objects.get().file.name)
        assert stored["Body"].read() == content
        assert not list(tmp_path.glob("*/uploads"))
        assert not [site.output for site in sites if "Traceback" in site.output]


def fight(table):
    table.start()
    table.spend(3, 2)
    for name in table.names:
        prompt, form = table.prompt(name, "roll"), {"form_key": f"twice-{name}", "body": f"Ataca {name}."}
        # A double tap, which reaches both servers at once.
        with ThreadPoolExecutor() as pool:
            taps = [pool.submit(table.do, name, "prompt", prompt, **form) for _ in table.sites]
        assert taps[0].result().headers["Location"] == taps[1].result().headers["Location"]
        if name in table.asked("toll"):
            table.answer(name, "toll", point_1="health")

    assert Roll.unfiltered.count() == 2
    assert Post.unfiltered.filter(body__contains="Ataca").count() == 2
    total = str(sum(table.margins)).replace("-", "−")
    for _ in table.sites:
        scene = table.read(GM)
        assert f"Final Total: {total}." in scene
        assert "Ataca Greta." in scene


def share_an_image(table):
    path = table.send("Greta", "upload_image", files={"file": saved()}).json()["src"]
    own = table.request("Greta", "GET", path)
    assert Picture.open(BytesIO(own.content)).size == (30, 20)
    assert [table.request("Lourdes", "GET", path).status_code for _ in table.sites] == [404, 404]

    table.post("Greta", f'{RICH}<p>Mirad:</p><p><img src="{path}" alt="Un plano"></p>')
    assert [table.request("Lourdes", "GET", path).content for _ in table.sites] == [own.content] * 2
    return own.content
