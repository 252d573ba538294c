import pytest


@pytest.fixture(autouse=True)
def _every_test_draws(_display):
    pass
