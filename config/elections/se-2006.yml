extends: se/country.yml
id: se-2006
name: Swedish general election, 2006
date: 2006-09-17
prime_minister: S
coalitions:
  - {name: M + C + L + KD, parties: [M, C, L, KD]}
  - {name: S + V + MP, parties: [S, V, MP]}
balance_of_power:
  blocs:
    - {name: M + C + L + KD, parties: [M, C, L, KD]}
    - {name: S + V + MP, parties: [S, V, MP]}
seats: {first_divisor: 1.4, return_excess: false}
