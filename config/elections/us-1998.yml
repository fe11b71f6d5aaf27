extends: us/country.yml
id: us-1998
name: 1998 US midterms
date: 1998-11-03
polls: [upshot-senate, gov1347-generic, fte-final-weeks]
approval: [gallup-approval]
holdovers: {DEM: 27, REP: 39}
