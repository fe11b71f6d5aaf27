extends: se/country.yml
id: se-2006
name: Swedish general election, 2006
date: 2006-09-17
prime_minister: S
coalitions:
  - {name: The Alliance, parties: [M, C, L, KD]}
  - {name: Red-Greens, parties: [S, V, MP]}
balance_of_power:
  blocs:
    - {name: The Alliance, parties: [M, C, L, KD]}
    - {name: Red-Greens, parties: [S, V, MP]}
  pivots: []
seats: {first_divisor: 1.4, return_excess: false}
