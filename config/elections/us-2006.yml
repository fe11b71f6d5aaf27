extends: us/country.yml
id: us-2006
name: 2006 US midterms
date: 2006-11-07
polls: [upshot-senate, stanford-states, gov1347-generic, fte-final-weeks]
approval: [gallup-approval]
holdovers: {DEM: 27, REP: 40}
