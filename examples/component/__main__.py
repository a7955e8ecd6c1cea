import pulumi
from overlays import BASE, OVERLAYS
from web_service import WebService

WebService("api", BASE, overlay=OVERLAYS[pulumi.Config().get("overlay", "dev")])
