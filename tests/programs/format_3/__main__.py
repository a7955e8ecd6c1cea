from stored_charts import kiln

with kiln("x") as x, x.values(max_heat=900) as v:
    v.door(is_open=True)
    v.host_aliases(ip="10.0.0.1")
