"""What a country's configuration may say about the opinion model, under `opinion`."""

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, ValidationError, field_validator

from model.config import Record
from model.data.parties.election import PartyElection
from model.errors import InputError
from model.parties.variants import VARIANTS


class Settings(Record):
    stack: list[str] = Field(["scaled", "revert", "pull"], min_length=1)  # the variants that may be published
    campaign_weeks: NonNegativeInt = 8
    old_poll_weeks: PositiveInt = 1  # polls over a year old, campaigns apart, are placed at multiples of this
    minor_party_share: PositiveFloat = 8.0  # percent; a party polling below it has the wider industry error

    @field_validator("stack")
    @classmethod
    def _are_variants(cls, names: list[str]) -> list[str]:
        for name in names:
            if name not in VARIANTS:
                raise ValueError(f"{name} is not a variant. Choose among {', '.join(VARIANTS)}")
        return list(dict.fromkeys(names))


def settings_of(election: PartyElection) -> Settings:
    try:
        return Settings.model_validate(election.opinion)
    except ValidationError as error:
        problem = error.errors()[0]
        key = ".".join(map(str, problem["loc"]))
        raise InputError(
            f"{election.id}: opinion.{key} is {problem['input']!r}: {problem['msg']}. "
            f"The settings are {', '.join(Settings.model_fields)}."
        ) from error
