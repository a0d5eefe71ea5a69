import traceback


def describe_error(error, folder):
    """The error with those frames of its trace that are under `folder`."""
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith(folder)]
    lines = traceback.format_list(frames) + traceback.format_exception_only(type(error), error)
    return "".join(lines).replace(f"{folder}/", "").rstrip()
