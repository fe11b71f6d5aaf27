format: 1
accept: ["0123456789ab"]
holdovers: {DEM: 33}
