"""From templates, prose and traced numbers to the files of a site."""

from site_builder.render.site import Figure, Site
from site_builder.settings import Settings, load_settings

__all__ = ["Figure", "Settings", "Site", "load_settings"]
