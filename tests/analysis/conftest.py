import pytest
from hypothesis import settings
from sample_material import sample

from analysis.pipeline.attribution import Attributor

settings.register_profile("analysis", derandomize=True, deadline=None, max_examples=60)
settings.load_profile("analysis")


@pytest.fixture(scope="session")
def material():
    return sample()


@pytest.fixture(scope="session")
def attributor(material):
    return Attributor(material)


@pytest.fixture(scope="session")
def analysis(attributor, material):
    return attributor.analyse(material.questioned)
