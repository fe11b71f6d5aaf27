extends: us/country.yml
id: us-2014
name: 2014 US midterms
date: 2014-11-04
polls: [whitcomb-senate, gov1347-generic, fte-final-weeks]
approval: [gallup-approval]
holdovers: {DEM: 34, REP: 30}
