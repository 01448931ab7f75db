import os

import django

from rolnegro.hosting.long_forms import Application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rolnegro.settings")
django.setup(set_prefix=False)

application = Application()
