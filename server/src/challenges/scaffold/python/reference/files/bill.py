def split_bill(cents, people):
    if people < 1:
        raise ValueError("A bill needs at least one person")
    share, spare = divmod(cents, people)
    return [share + 1] * spare + [share] * (people - spare)
