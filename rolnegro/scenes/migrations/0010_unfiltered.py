import django.db.models.deletion
import django.db.models.manager
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0002_imported_size"),
        ("characters", "0003_unfiltered"),
        ("images", "0002_size_and_unshown_since"),
        ("scenes", "0009_earlier_moves"),
    ]

    operations = [
        migrations.AlterModelManagers(
            name="aside",
            managers=[
                ("unfiltered", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterModelManagers(
            name="post",
            managers=[
                ("unfiltered", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterModelManagers(
            name="prompt",
            managers=[
                ("unfiltered", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterModelManagers(
            name="revision",
            managers=[
                ("unfiltered", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterModelManagers(
            name="roll",
            managers=[
                ("unfiltered", django.db.models.manager.Manager()),
            ],
        ),
        migrations.AlterField(
            model_name="aside",
            name="post",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="unfiltered_asides",
                to="scenes.post",
            ),
        ),
        migrations.AlterField(
            model_name="post",
            name="images",
            field=models.ManyToManyField(related_name="unfiltered_posts", to="images.image"),
        ),
        migrations.AlterField(
            model_name="post",
            name="scene",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="unfiltered_posts",
                to="scenes.scene",
            ),
        ),
        migrations.AlterField(
            model_name="prompt",
            name="character",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="unfiltered_prompts",
                to="characters.character",
            ),
        ),
        migrations.AlterField(
            model_name="prompt",
            name="missed_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="unfiltered_missed_prompts",
                to="campaigns.membership",
            ),
        ),
        migrations.AlterField(
            model_name="prompt",
            name="scene",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="unfiltered_prompts",
                to="scenes.scene",
            ),
        ),
        migrations.AlterField(
            model_name="revision",
            name="images",
            field=models.ManyToManyField(related_name="unfiltered_revisions", to="images.image"),
        ),
        migrations.AlterField(
            model_name="revision",
            name="post",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="unfiltered_revisions",
                to="scenes.post",
            ),
        ),
        migrations.AlterField(
            model_name="roll",
            name="post",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="unfiltered_rolls",
                to="scenes.post",
            ),
        ),
    ]
