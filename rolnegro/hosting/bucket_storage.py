"""Uploads in a private bucket. Only a site that uses one imports this, and needs the `s3` extra."""

import uuid
from contextlib import closing
from typing import Any

from boto3.s3.transfer import TransferConfig
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError
from django.core.management import CommandError
from storages.backends.s3 import S3Storage


class BucketStorage(S3Storage):
    bucket_name: str
    endpoint_url: str

    def get_default_settings(self) -> dict[str, Any]:
        client = Config(  # type: ignore[no-untyped-call]
            signature_version="s3v4",
            s3={"addressing_style": "path"},
            # Its "auto" mode would ask the machine's metadata service where it is.
            defaults_mode="legacy",
            # A request waits for the store, so it must give up before its visitor does.
            connect_timeout=5,
            read_timeout=20,
            retries={"mode": "standard", "total_max_attempts": 2},
            # Not every compatible store takes the newer checksums.
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
        )
        return {
            **super().get_default_settings(),  # type: ignore[no-untyped-call]
            # The two keys that the operator gave are the only credentials, whatever else the environment holds.
            "security_token": None,
            "session_profile": None,
            "client_config": client,
            "transfer_config": TransferConfig(use_threads=False),  # type: ignore[no-untyped-call]
            "file_overwrite": False,
            # A larger file is read through a temporary one, which a stalled download holds in place of memory.
            "max_memory_size": 256 * 1024,
        }

    def require_usable(self) -> None:
        """Lists, writes, reads and deletes a file, and makes sure that a stranger could not have read it."""
        where, name = f"the bucket {self.bucket_name} at {self.endpoint_url}", f"probes/{uuid.uuid4().hex}"
        try:
            # Closed, so that no forked worker inherits a connection.
            with closing(self.connection.meta.client) as client:
                probe = {"Bucket": self.bucket_name, "Key": name}
                # An upload first asks whether its name is free, which only a key that may list is told.
                self.exists(name)  # type: ignore[no-untyped-call]
                client.list_objects_v2(Bucket=self.bucket_name, MaxKeys=1)
                client.put_object(**probe, Body=b"probe")
                try:
                    client.get_object(**probe)["Body"].read()
                    is_public = self._is_public(probe)
                finally:
                    client.delete_object(**probe)
        except (BotoCoreError, ClientError, ValueError) as error:
            raise CommandError(
                f"Cannot keep uploads in {where}: {error}\nCheck the ROLNEGRO_S3_ variables. "
                "The bucket must exist, and the keys must be able to list, read, write and delete in it."
            ) from error
        if is_public:
            raise CommandError(
                f"Anyone can read {where}, so it would give away secret images. Turn off its public access."
            )

    def _is_public(self, probe: dict[str, str]) -> bool:
        with closing(self.unsigned_connection.meta.client) as stranger:
            try:
                stranger.get_object(**probe)["Body"].read()
            except ClientError:
                return False
        return True
