from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("characters", "0005_sheets_to_rows")]

    operations = [
        migrations.RemoveField(model_name="character", name="stored_draft"),
        migrations.RemoveField(model_name="character", name="stored_sheet"),
        migrations.RemoveField(model_name="character", name="stored_sombra_draft"),
        migrations.RemoveField(model_name="character", name="stored_sombra_sheet"),
    ]
