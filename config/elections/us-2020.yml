extends: us/country.yml
id: us-2020
name: 2020 US elections
date: 2020-11-03
holdovers: {DEM: 35, REP: 30}
