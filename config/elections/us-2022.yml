extends: us/country.yml
id: us-2022
name: 2022 US midterms
date: 2022-11-08
holdovers: {DEM: 36, REP: 29}
