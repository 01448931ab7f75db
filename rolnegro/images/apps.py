from django.apps import AppConfig


class ImagesConfig(AppConfig):
    name = "rolnegro.images"

    def ready(self) -> None:
        from rolnegro.common.upload_limits import MEGABYTE, UPLOAD_LIMITS, UploadLimit
        from rolnegro.images.pictures import MOST_MEGABYTES

        UPLOAD_LIMITS.append(UploadLimit(MOST_MEGABYTES * MEGABYTE))
