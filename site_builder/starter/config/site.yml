# Every file in this folder is laid over the packaged file of the same name, key by key. State only what you change.
# Files under templates/, content/ and static/ in this folder replace the packaged ones.
format: 1

# What `build-site` builds when no election is named. With none, it builds the embedded sample.
# elections: [us-2026, nz-2026]

# The public address. Share cards, citations, the feed and the sitemap need it.
# base_url: https://example.org/forecast/

# name: Our forecast
# tagline: Who is ahead, and how sure we are

# A file that you put in static/, beside this one.
# logo: logo.svg

# One colour for both themes, or a light and a dark one. Keep the quotes.
# colours:
#   accent: {light: "#5b3a8c", dark: "#c4a9f2"}

# An editor's note for a race or an election, in Markdown.
# notes:
#   2026-senate-me: Maine counts this race by ranked choice.
