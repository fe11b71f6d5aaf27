"""The columns of our own poll format, and the words that people put in them."""

from model.data.names import fold

REQUIRED = ["pollster", "start_date", "end_date"]
OPTIONAL = ["sample_size", "population", "published", "mode", "sponsor", "partisan", "url"]


def _meanings(**spellings: str) -> dict[str, str]:
    return {fold(text): word for word, texts in spellings.items() for text in [word, *texts.split(",")]}


HEADINGS = _meanings(
    race="race id",
    pollster="polling firm,firm,company",
    start_date="start,from,fieldwork start,field start,date from",
    end_date="end,to,fieldwork end,field end,date to",
    sample_size="sample,n,size,respondents",
    population="pop,sample type",
    published="publication date,published date,date published,release date,released",
    mode="method,methodology",
    sponsor="sponsors,client",
    url="link",
)

# Figures that a poll reports which are nobody's share of the vote.
NOT_CHOICES = {
    fold(text)
    for text in [
        *["undecided", "und", "unsure", "not sure", "don't know", "dk", "refused", "won't vote", "would not vote"],
        *["moe", "margin of error", "error", "margin", "lead", "spread", "net", "total", "sum", "weight", "rating"],
        *["id", "poll", "poll id", "row", "index", "line", "year", "cycle", "district", "days", "note", "notes"],
        *["comment", "comments", "source", "state", "date", "grade"],
    ]
}
OTHERS = {"other", "others", "someoneelse"}

_UNSTATED = dict.fromkeys(["", "na", "none", "null", "nan", "unknown", "tbd", "other"], "")
VOCABULARY = {
    "population": _UNSTATED
    | _meanings(
        lv="likely,likely voter,likely voters",
        rv="registered,registered voter,registered voters,v,voters,eligible voters",
        adults="a,adult,all adults,all",
    ),
    "mode": _UNSTATED
    | _meanings(
        phone="live phone,live,live caller,telephone,cati",
        automated="ivr,automated phone,robocall,robo",
        online="internet,web,panel,online panel,probability panel,app,email,text,text-to-web,sms",
        mixed="mix,mixed mode,hybrid",
    )
    | dict.fromkeys(["mail", "post", "inperson", "facetoface"], ""),  # too rare for the model to have an effect for
    "partisan": _UNSTATED
    | dict.fromkeys(["no", "false", "nonpartisan", "ind", "lib"], "")
    | _meanings(DEM="d,democrat,democrats,democratic", REP="r,gop,republican,republicans"),
}

# A poll of one party's supporters is not a poll of the race.
SUBSAMPLES = {
    fold(f"{population} {party}")
    for population in ["", "lv", "rv", "a", "adults", "likely voters", "registered voters"]
    for party in ["d", "r", "i", "dem", "rep", "democrat", "republican", "independent"]
    for party in [party, party + "s"]
}
