extends: us/country.yml
id: us-2010
name: 2010 US midterms
date: 2010-11-02
holdovers: {DEM: 40, REP: 23}
