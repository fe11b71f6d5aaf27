extends: us/country.yml
id: us-2008
name: 2008 US elections
date: 2008-11-04
holdovers: {DEM: 39, REP: 26}
