"""The base of all our errors."""


class TrainerError(ValueError):
    """Something refused, with a message that names the cause. Any other exception is a bug."""


class ArgumentError(TrainerError):
    """An argument of a public function that is of the wrong kind, or out of range."""
