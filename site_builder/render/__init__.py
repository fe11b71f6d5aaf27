"""From templates, prose and traced numbers to the files of a site."""

from site_builder.render.site import Figure, Site

__all__ = ["Figure", "Site"]
