"""Run a command, then write its CPU seconds and peak kilobytes to a file.

A process of its own, since a child's peak memory starts at that of whatever started it.
"""

import os
import resource
import sys

report, *command = sys.argv[1:]
status = os.spawnvp(os.P_WAIT, command[0], command)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
with open(report, "w") as file:
    print(used.ru_utime + used.ru_stime, used.ru_maxrss, file=file)
sys.exit(status)
