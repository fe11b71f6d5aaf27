id: sample-2016
kind: races
country: us
name: 2016 US presidential election
date: 2016-11-08
note: This is a replay of a past election, from the polls that were published at the time.
polls: [sample-polls]
results: [sample-results]
