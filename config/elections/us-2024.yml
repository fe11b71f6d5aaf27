extends: us/country.yml
id: us-2024
name: 2024 US elections
date: 2024-11-05
holdovers: {DEM: 28, REP: 38}
