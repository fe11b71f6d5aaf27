"""From templates, prose and traced numbers to the files of a site."""

from site_builder.render.settings import Settings, load_settings
from site_builder.render.site import Figure, Site

__all__ = ["Figure", "Settings", "Site", "load_settings"]
