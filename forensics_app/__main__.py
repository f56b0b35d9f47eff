"""`python -m forensics_app` is the `penmark` command."""

import sys

from forensics_app.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
