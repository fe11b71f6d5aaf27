extends: us/country.yml
id: us-2012
name: 2012 US elections
date: 2012-11-06
holdovers: {DEM: 30, REP: 37}
