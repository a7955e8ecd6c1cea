import sys

from ._tools.commands import main

sys.exit(main())
