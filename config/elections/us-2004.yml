extends: us/country.yml
id: us-2004
name: 2004 US elections
date: 2004-11-02
holdovers: {DEM: 30, REP: 36}
