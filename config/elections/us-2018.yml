extends: us/country.yml
id: us-2018
name: 2018 US midterms
date: 2018-11-06
holdovers: {DEM: 23, REP: 42}
