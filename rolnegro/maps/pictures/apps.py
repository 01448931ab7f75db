from django.apps import AppConfig


class PicturesConfig(AppConfig):
    name = "rolnegro.maps.pictures"
    label = "map_pictures"

    def ready(self) -> None:
        from rolnegro.campaigns.archive_tables import add_tables
        from rolnegro.common.upload_limits import MEGABYTE, UPLOAD_LIMITS, UploadLimit
        from rolnegro.images.quotas import UPLOADS
        from rolnegro.maps.pictures.archive import PICTURES
        from rolnegro.maps.pictures.limits import MOST_MEGABYTES
        from rolnegro.maps.pictures.models import MapPicture

        add_tables(PICTURES)
        UPLOADS.append(MapPicture)
        UPLOAD_LIMITS.append(UploadLimit(MOST_MEGABYTES * MEGABYTE))
