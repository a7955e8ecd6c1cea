# `kilns` is written by: pulumi-k8s-dsl generate kiln.yaml -o kilns
from kilns import kiln

import pulumi_k8s_dsl as k

crd = k.config_file("kiln-crd", file="kiln.yaml").create()

with k.scope(namespace="default", exact_names=True):
    recipes = k.secret("glaze-recipes", string_data={"celadon": "feldspar 40"}).create()

    with kiln("big-blue") as big_blue, big_blue.spec(fuel="Gas", secret_name=recipes) as spec:
        spec.stages(name="bisque", celsius=1000, hold="20m")
        spec.stages(name="glaze", celsius=1260)
        big_blue.opts(depends_on=crd)
