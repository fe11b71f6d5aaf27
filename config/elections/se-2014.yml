extends: se/country.yml
id: se-2014
name: Swedish general election, 2014
date: 2014-09-14
prime_minister: M
coalitions:
  - {name: M + C + L + KD, parties: [M, C, L, KD]}
  - {name: S + V + MP, parties: [S, V, MP]}
  - {name: S + MP + C + L, parties: [S, MP, C, L]}
balance_of_power:
  blocs:
    - {name: M + C + L + KD, parties: [M, C, L, KD]}
    - {name: S + V + MP, parties: [S, V, MP]}
  pivots: [SD, FI]
seats: {first_divisor: 1.4, return_excess: false}
