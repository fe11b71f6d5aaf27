extends: se/country.yml
id: se-2010
name: Swedish general election, 2010
date: 2010-09-19
prime_minister: M
coalitions:
  - {name: M + C + L + KD, parties: [M, C, L, KD]}
  - {name: S + V + MP, parties: [S, V, MP]}
  - {name: M + C + L + KD + MP, parties: [M, C, L, KD, MP]}
balance_of_power:
  blocs:
    - {name: M + C + L + KD, parties: [M, C, L, KD]}
    - {name: S + V + MP, parties: [S, V, MP]}
  pivots: [SD]
seats: {first_divisor: 1.4, return_excess: false}
