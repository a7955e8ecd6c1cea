import cdk8s
from cdk8s_plus_33 import k8s
from deployment import deployments


def new(type_name, **fields):
    return getattr(k8s, type_name.replace("HTTP", "Http"))(**fields)


app = cdk8s.App()
chart = cdk8s.Chart(app, "shop")
for name, fields in deployments(new, k8s.IntOrString.from_number, k8s.Quantity.from_string):
    k8s.KubeDeployment(chart, name, **fields)
print(app.synth_yaml())
