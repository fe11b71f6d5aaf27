"""All that the pages of one election of candidate races share."""

from model.seats.us import chambers
from site_builder.edition import Edition
from site_builder.layout import race_folder
from site_builder.pages.desk import ElectionDesk, grouped
from site_builder.pages.races.contest import Contest
from site_builder.pages.races.words import NATIONAL, OFFICES
from site_builder.render import Site


class Desk(ElectionDesk):
    def __init__(self, site: Site, edition: Edition) -> None:
        super().__init__(site, edition, "races")
        ballot = self.evidence.ballot
        self.chambers = chambers(self.election, ballot)
        people = grouped(ballot.candidates, "race")
        self.contests = {race.Index: Contest(edition, race, people[race.Index]) for race in ballot.races.itertuples()}
        self.tabs = [
            ("Overview", self.folder),
            *((OFFICES[office].tab, f"{self.folder}{office}/") for office in self.chambers),
            ("What if", f"{self.folder}what-if/"),
            ("Pollsters", f"{self.folder}pollsters/"),
            ("Sources", f"{self.folder}sources/"),
            ("Data", f"{self.folder}data/"),
        ]

    def subject(self, race: str) -> tuple[str, str]:
        """The title and page of a race or of a national series."""
        if race in self.contests:
            return self.contests[race].title, self.contests[race].path
        return NATIONAL[race.split("-")[1]], self.folder + race_folder(race)
