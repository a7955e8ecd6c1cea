"""The command, with no object given to the checks of the whole stack."""

import sys

from pulumi_k8s_dsl._cli import main
from pulumi_k8s_dsl._render import render

render.stack_objects = lambda *_: ()
sys.exit(main())
