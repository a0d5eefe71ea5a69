FIRST_LITRE_VERSION = "2.8"


def litres_per_count(version):
    return 1 if version >= FIRST_LITRE_VERSION else 10
