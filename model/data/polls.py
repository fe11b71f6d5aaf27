"""Polls as every opinion model receives them."""

from dataclasses import dataclass

import pandas as pd


@dataclass(frozen=True)
class Polls:
    """The polls known on a date. Every input row of the election is behind `used` or listed in `set_aside`.

    `used` has one row per question, indexed by `poll`, an id that stays the same when a feed is reordered or the
    poll's figures are corrected:

    - `race`: a race id, or `<year>-president-us` or `<year>-generic-us` for a national poll; absent for party votes
    - `pollster`: its one name; `slug`: that name in a URL; `family`: the slug of the firms that share lean and noise
      (its own where it stands alone); `segment`: the family, split at each configured change of method
    - `start_date`, `end_date`, `published`: datetime64; `published` is the day the poll became known
    - `sample_size`: NaN where unreported
    - `fresh`: the part of the sample, in (0, 1], that no earlier used release of the same tracker holds
    - `sample`: an id shared by the questions that one survey put to the same people about different races
    - `population`: `lv`, `rv`, `adults` or empty; `mode`: `phone`, `automated`, `online`, `mixed` or empty
    - `sponsor`; `partisan`: `DEM`, `REP` or empty; `transparent`: whether the firm disclosed its methods at the time
    - `url`: http, https or empty
    - `source`: a source id; `line`: the first line of that file that holds the question

    `answers` has `poll`, `choice` (a candidate's key, a party's code, or `other`) and `share`, in percent as
    published. A choice that was not reported has no row. National polls use the choices `DEM` and `REP`, and a
    third candidate's key.

    `set_aside` has `source`, `line`, `rows` (how many input rows it stands for), `race`, `pollster`, `end_date` and
    `reason`, a short phrase that a reader can understand.
    """

    used: pd.DataFrame
    answers: pd.DataFrame
    set_aside: pd.DataFrame
