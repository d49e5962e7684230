"""The `pac-lab` command. It serves the app, and `pac-lab export` writes it as a static site."""

import argparse
import os
import sys
from importlib import import_module
from pathlib import Path

from starlette.middleware import Middleware
from streamlit import config
from streamlit.web import cli
from streamlit.web.server.starlette import starlette_app


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] == ["export"]:
        # This package is `launcher` in a checkout, and `pac_lab` once installed.
        sys.exit(import_module(".export", __package__).main(arguments[1:]))
    serve(arguments)


def serve(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        prog="pac-lab",
        description="Serve PAC Lab. Any other option goes to `streamlit run`, as in "
        "--server.port 8502. For a static site, see `pac-lab export --help`.",
        allow_abbrev=False,
    )
    parser.add_argument("--lessons", metavar="DIR", type=Path, help="a folder of your own lessons")
    options, for_streamlit = parser.parse_known_args(arguments)
    if options.lessons:
        if not options.lessons.is_dir():
            parser.error(f"--lessons: {options.lessons} is not a folder")
        os.environ["PAC_LAB_LESSONS"] = str(options.lessons.resolve())
    # Left alone, Streamlit listens on every interface. Its flags overrule these variables.
    os.environ["STREAMLIT_SERVER_ADDRESS"] = os.getenv("STREAMLIT_SERVER_ADDRESS") or "127.0.0.1"
    os.environ.setdefault("STREAMLIT_SERVER_SHOW_EMAIL_PROMPT", "false")
    here = Path(__file__).resolve().parent
    app = (here.parent if __package__ == "launcher" else here) / "app.py"
    _compress_files()
    cli.main(["run", str(app), *for_streamlit], prog_name="streamlit")


def _compress_files() -> None:
    """`st.App` takes middleware too, but it opens no browser and cannot use a Unix socket."""
    streamlits_own = starlette_app.create_streamlit_middleware

    def middleware() -> list[Middleware]:
        # By now Streamlit has read its options, and has put `ui` on the path.
        from .static_files import CompressedFiles, compressed_files

        files = compressed_files(config.get_option("server.baseUrlPath"))
        return [Middleware(CompressedFiles, files), *streamlits_own()]

    starlette_app.create_streamlit_middleware = middleware


if __name__ == "__main__":
    main()
