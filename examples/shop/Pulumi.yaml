name: shop
description: A whole application in 63 lines
runtime: python
