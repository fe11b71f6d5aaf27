# How the site looks and where it lives. A maintainer's site.yml is laid over this one, key by key.
format: 1
name: Hustings
tagline: Election forecasts that show their working

# The public address, such as https://example.org/forecast/. Share cards, citations, the feed and the sitemap need it.
base_url: ""

# A file under static/.
logo: logo.svg

# What `build-site` builds when no election is named. With none, it builds the embedded sample.
elections: []

# An editor's note for any race id, or for an election id, in Markdown.
notes: {}

# Give one colour for both themes, or a light and a dark one. The parties' three stay apart under the common kinds of
# colour blindness, and all but `rule` and `neutral` are legible as text on `paper` and `panel`.
colours:
  paper: {light: "#fcfaf5", dark: "#15171c"}
  panel: {light: "#f2eee4", dark: "#20232b"}
  ink: {light: "#1c1e24", dark: "#ece9e1"}
  muted: {light: "#5a5d66", dark: "#a6a9b2"}
  rule: {light: "#dcd7ca", dark: "#383c46"}
  accent: {light: "#5b3a8c", dark: "#c4a9f2"}
  dem: {light: "#1a5fb0", dark: "#74b0f7"}
  rep: {light: "#b93a1e", dark: "#ff9070"}
  other: {light: "#00715a", dark: "#4fd0ae"}
  neutral: {light: "#c9c3b2", dark: "#5f636e"}
