import sys

from solverlib.cli import main

sys.exit(main())
