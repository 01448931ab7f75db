from django.apps import AppConfig


class ThreadsConfig(AppConfig):
    name = "rolnegro.transfer.threads"

    def ready(self) -> None:
        from rolnegro.common.upload_limits import UPLOAD_LIMITS, UploadLimit
        from rolnegro.jobs.kinds import JOB_KINDS
        from rolnegro.scenes.posts import post_parts
        from rolnegro.scenes.posts.asides import secrets_in
        from rolnegro.scenes.posts.notices import NOTICE, SECRET
        from rolnegro.scenes.scene_page import QUIET_LINKS
        from rolnegro.transfer.threads.importing import JOB
        from rolnegro.transfer.threads.old_rolls import OldRolls
        from rolnegro.transfer.threads.queries import any_imported
        from rolnegro.transfer.threads.reading.files import MOST_BYTES

        JOB_KINDS.add("thread", JOB)
        UPLOAD_LIMITS.append(UploadLimit(MOST_BYTES))
        NOTICE.add(OldRolls, "transfer/threads/shown_rolls.html")
        SECRET.add(OldRolls)
        post_parts.RULES.add(
            "transfer/threads/hidden_rolls.html", lambda post: secrets_in(post, OldRolls), order=30
        )
        QUIET_LINKS.add("transfer/threads/scene_link.html", any_imported, order=1)
