extends: us/country.yml
id: us-2016
name: 2016 US elections
date: 2016-11-08
polls: [whitcomb-senate, fte-president-2016, gov1347-generic, fte-final-weeks]
approval: [gallup-approval]
holdovers: {DEM: 36, REP: 30}
