"""The `sweeproom` command. Each subcommand imports what it needs itself, so that `--help` answers at once."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer
from typer import Option

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"sweeproom {version('sweeproom')}")
        raise typer.Exit


@app.callback()
def main(
    _: Annotated[bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")] = False,
) -> None:
    """Minesweeper as a live, self-hosted web service."""


@app.command()
def serve(
    host: Annotated[str | None, Option(help="Address to listen on; 0.0.0.0 for all.  [default: 127.0.0.1]")] = None,
    port: Annotated[int | None, Option(help="Port to listen on; 0 for any free one.  [default: 8000]")] = None,
    data_dir: Annotated[Path | None, Option(help="Where games are kept.  [default: a per-user folder]")] = None,
    public_url: Annotated[str | None, Option(help="The address that players use, if behind a proxy.")] = None,
) -> None:
    """Run the server. Each option is also a variable: --port is SWEEPROOM_PORT."""
    from sweeproom.serve import CannotStart, load_config, run

    try:
        run(load_config(host=host, port=port, data_dir=data_dir, public_url=public_url))
    except CannotStart as reason:
        _fail(reason)


def _fail(reason: object) -> NoReturn:
    typer.echo(f"sweeproom: {reason}", err=True)
    raise typer.Exit(1)
