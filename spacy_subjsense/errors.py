"""Every error that the package raises on purpose. Each message names the cause and the fix."""


class SubjsenseError(ValueError):
    """The base of the package's errors."""


class SetupError(SubjsenseError):
    """The pipeline, a setting or the installation lacks something."""


class ModelError(SubjsenseError):
    """A model file is missing, damaged or from a newer release."""


class InputError(SubjsenseError):
    """A user's file or data cannot be read as it is."""
