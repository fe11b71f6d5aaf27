extends: us/country.yml
id: us-2016
name: 2016 US elections
date: 2016-11-08
holdovers: {DEM: 36, REP: 30}
