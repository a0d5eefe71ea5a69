def split_bill(cents, people):
    share = cents // people
    return [share] * people
