STATUSES = {
    "invalid_request": 400,
    "not_found": 404,
    "insufficient_stock": 409,
    "below_reserved": 409,
    "wrong_status": 409,
    "key_reused": 422,
}


class Refusal(Exception):
    def __init__(self, code):
        super().__init__(code)
        self.code = code
        self.status = STATUSES[code]
