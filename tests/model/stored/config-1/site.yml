# A made-up maintainer's folder in format 1. Every later release must open it, so never edit these files.
format: 1
name: Example forecast
base_url: https://example.org/forecast/
elections: [xx-2030]
colours:
  accent: "#225588"
notes:
  xx-2030: This election is made up.
