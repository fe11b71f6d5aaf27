extends: us/country.yml
id: us-2002
name: 2002 US midterms
date: 2002-11-05
polls: [upshot-senate, gov1347-generic, fte-final-weeks]
approval: [gallup-approval]
holdovers: {DEM: 37, REP: 29}
