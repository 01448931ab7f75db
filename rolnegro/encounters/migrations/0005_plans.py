from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("encounters", "0004_deadlines"),
    ]

    operations = [
        migrations.AddField(
            model_name="encounter",
            name="has_plans",
            field=models.BooleanField(default=False),
        ),
    ]
