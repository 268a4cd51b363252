"""The `printkit` command.

In: the command line. Out: files, messages and an exit status. Each command is in `commands`, and options that several
share are in `options` and `sheet_options`. A command imports the packages that do its work when it runs, so that it
does not wait for the libraries of all the others.
"""

import os
import sys
from typing import Any

import click

from printkit.cli import options
from printkit.cli.commands import (
    build,
    calibrate,
    check,
    defaults,
    diff,
    export,
    list_games,
    new,
    play,
    pull,
    rulebook,
    schema,
    simulate,
    site,
    studio,
    verify,
)
from printkit.cli.defaults import default_map, saved_defaults
from printkit.cli.force_option import with_force


class _Commands(options.Group):
    """Turns a fault in the user's files into its lines on standard error, and exit status 1."""

    def main(self, *args: Any, **settings: Any) -> Any:
        if not (args or "args" in settings or sys.flags.utf8_mode) and sys.getfilesystemencoding() == "ascii":
            # Under this locale Python could not even name a layout's `карты.csv`.
            os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                stream.reconfigure(errors="backslashreplace")
        return super().main(*args, **settings)

    def invoke(self, ctx: click.Context) -> Any:
        from printkit.cli.console import report
        from printkit.model.problems import InputError
        from printkit.process.signals import tidy_termination
        from printkit.serve import PortError

        try:
            with tidy_termination():
                return super().invoke(ctx)
        except InputError as error:
            report(error.problems)
            ctx.exit(1)
        except PortError as error:
            raise click.ClickException(f"{error}; choose another with --port") from None
        except (Exception, SystemExit) as error:
            if isinstance(error, click.exceptions.Exit | click.ClickException | click.Abort | BrokenPipeError):
                raise
            crashes = sys.modules.get("printkit.engine.state.crashes")
            if not (crashes and crashes.line_in_rules(error)):
                raise
            report([crashes.crash(None, error)])
            ctx.exit(1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="printkit")
@click.pass_context
def main(context: click.Context) -> None:
    """Print a board game, play it, and publish rules whose examples are verified.

    GAME is the id of a built-in game, or a folder with a game.yaml. A TABLE is a spreadsheet of cards.
    """
    if context.invoked_subcommand in default_map({}):
        context.default_map = default_map(saved_defaults(build.build))


for _command in (
    build.build,
    calibrate.calibrate,
    check.check,
    defaults.defaults,
    diff.diff,
    export.export,
    list_games.list_games,
    new.new,
    play.conform,
    play.play,
    pull.pull,
    rulebook.rulebook,
    schema.schema,
    simulate.simulate,
    site.site,
    studio.studio,
    verify.verify,
):
    main.add_command(with_force(_command))
