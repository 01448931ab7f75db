"""What `rolnegro --help` lists: the commands that every release keeps. The others still run, for development."""

COMMANDS = {
    "serve": "Bring the database up to date, and serve the site",
    "tick": "Act on deadlines and send messages once, for cron",
    "backup": "Write the whole site to one file",
    "restore": "Bring a backup back",
    "export": "Write one campaign to an archive",
    "import": "Bring a campaign in from an archive",
    "read-cards": "Print the cards of a spreadsheet as JSON",
    "read-thread": "Print the posts of a copied thread as JSON",
    "createsuperuser": "Add an administrator",
    "changepassword": "Replace an account's password",
    "check": "Look for mistakes in the configuration, with --deploy",
}


def usage() -> str:
    width = max(map(len, COMMANDS))
    listed = "\n".join(f"  {name:{width}}  {summary}" for name, summary in COMMANDS.items())
    return (
        f"usage: rolnegro COMMAND [OPTIONS]\n\n{listed}\n\n"
        "`rolnegro COMMAND --help` gives a command's options, and `rolnegro --version` the version."
    )
