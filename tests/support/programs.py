"""Programs that some tests need besides Python."""

import os
import shutil

import pytest


def require(*names, advice):
    """Return the path of the first of these programs that is installed."""
    for name in names:
        if name and (path := shutil.which(name)):
            return path
    return missing(advice)


def missing(advice):
    """Skip a test that lacks something, or in CI fail it."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
