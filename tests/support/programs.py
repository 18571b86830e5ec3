"""Programs that some tests need besides Python."""

import os
import shutil

import pytest


def require(*names, advice):
    """Return the path of the first of these programs that is installed. Without one, skip; in CI, fail."""
    for name in names:
        if name and (path := shutil.which(name)):
            return path
    (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
