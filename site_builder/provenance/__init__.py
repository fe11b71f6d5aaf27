"""Numbers that know where they came from."""

from site_builder.provenance.numbers import Numbers, Register
from site_builder.provenance.recipe import Recipe
from site_builder.provenance.traced import Traced

__all__ = ["Numbers", "Recipe", "Register", "Traced"]
