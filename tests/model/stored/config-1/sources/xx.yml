format: 1
xx-polls: {path: xx.csv, embedded: true, publisher: Made up, licence: CC0-1.0, republish: true}
