"""The `pac-lab` command: `streamlit run` on the app that is installed beside this file."""

import os
import sys
from pathlib import Path

from streamlit.web import cli


def main() -> None:
    # Left alone, Streamlit listens on every interface. Its flags overrule these variables.
    os.environ["STREAMLIT_SERVER_ADDRESS"] = os.getenv("STREAMLIT_SERVER_ADDRESS") or "127.0.0.1"
    os.environ.setdefault("STREAMLIT_SERVER_SHOW_EMAIL_PROMPT", "false")
    app = Path(__file__).with_name("app.py")
    cli.main(["run", str(app), *sys.argv[1:]], prog_name="streamlit")


if __name__ == "__main__":
    main()
