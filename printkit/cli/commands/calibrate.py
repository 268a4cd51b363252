"""`printkit calibrate`: a test page for the printer."""

from typing import Any

import click

from printkit.cli import options, sheet_options


@click.command()
@options.output()
@sheet_options.printer
def calibrate(output: str, **settings: Any) -> None:
    """Write a two-sided page that measures your printer's scale and back offset."""
    from pathlib import Path

    from printkit.impose.calibration import calibration
    from printkit.write.output.single_file import write_file
    from printkit.write.pdf import pdf_bytes

    print_options = sheet_options.print_options(settings)
    if print_options.paper[0] < 160 or print_options.paper[1] < 240:
        raise click.BadParameter("the test page needs upright paper of 160 x 240 mm or more", param_hint="--paper")
    path = Path(output, "calibration.pdf")
    write_file(path, pdf_bytes(calibration(print_options)))
    how = "its first page" if print_options.sides == "refeed" else "it two-sided"
    click.echo(f"Wrote {path}. Print {how} at 100%, and follow its steps.")
