extends: us/country.yml
id: us-2000
name: 2000 US elections
date: 2000-11-07
polls: [upshot-senate, gov1347-generic, fte-final-weeks]
approval: [gallup-approval]
holdovers: {DEM: 31, REP: 35}
