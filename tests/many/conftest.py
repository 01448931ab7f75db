import uuid

import boto3
import pytest
from moto.server import ThreadedMotoServer

KEYS = {"ROLNEGRO_S3_ACCESS_KEY": "rolnegro", "ROLNEGRO_S3_SECRET_KEY": "a-secret-of-the-tests"}


@pytest.fixture(scope="session")
def store():
    """A client of an S3 server on loopback."""
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    access, secret = KEYS.values()
    yield boto3.client(
        "s3",
        "us-east-1",
        endpoint_url=f"http://127.0.0.1:{server.get_host_and_port()[1]}",
        aws_access_key_id=access,
        aws_secret_access_key=secret,
    )
    server.stop()


@pytest.fixture
def bucket_variables(store):
    """What an operator sets to use a new, empty bucket."""
    name = uuid.uuid4().hex
    store.create_bucket(Bucket=name)
    return KEYS | {"ROLNEGRO_S3_URL": store.meta.endpoint_url, "ROLNEGRO_S3_BUCKET": name}
