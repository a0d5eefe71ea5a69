class NoRota(Exception):
    """No rota keeps every rule."""
