"""Past runs: what each published, and all that is needed to make it again."""

from site_builder.archive.archive import Archive
from site_builder.archive.entry import Entry

__all__ = ["Archive", "Entry"]
