from pathlib import Path

import click

from dojo.starter.create import create


@click.command()
@click.argument("folder")
@click.option("--team", default="", help="A roster, to be copied to team.txt.")
@click.option("--features", default="", help="'all' adds features/beyond to features/brief.")
def kata(folder: str, team: str, features: str) -> None:
    """Create a team's own repository in FOLDER."""
    if not folder:
        raise click.ClickException("Name a new folder, as in: make kata DIR=../our-kata")
    if features not in ("", "brief", "all"):
        raise click.ClickException(f"FEATURES is {features!r}; expected 'brief' or 'all'.")
    target = Path(folder).expanduser().resolve()
    create(target, Path(team).expanduser() if team else None, with_beyond=features == "all")
    click.echo(f"Created {target}\nGo there, read README.md and run make test.")


kata(prog_name="python -m dojo.starter")
