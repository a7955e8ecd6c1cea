"""The command, which then prints the CPU seconds that the checks of the whole stack took."""

import sys
import time

from pulumi_k8s_dsl._tools.commands import main
from pulumi_k8s_dsl._tools.render import running

spent = []


def timed(function):
    def call(*arguments):
        start = time.process_time()
        result = function(*arguments)
        spent.append(time.process_time() - start)
        return result

    return call


running.completed = timed(running.completed)
running.check_stack = timed(running.check_stack)
status = main()
print(sum(spent))
sys.exit(status)
