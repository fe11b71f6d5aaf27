"""A source's rows as questions and answers, whatever its layout."""

from dataclasses import dataclass

import pandas as pd

from model.data import cells
from model.data.cache import cached
from model.data.names import suggest
from model.data.poll_file import MAX_TOTAL
from model.data.problems import Problems, unreadable
from model.data.sources import SourceFile, Sources
from model.data.tables import read_table
from model.data.us.polls import vocabulary
from model.data.us.polls.fields import describe
from model.data.us.polls.layouts import FEED_COLUMNS, Layout, feed_layout, text_of
from model.errors import InputError

LAYOUTS = ("fivethirtyeight", "table", "approval")


@dataclass(frozen=True)
class Reading:
    """`questions` is numbered from 0. It has the columns that `describe` gives, `line`, `rows` and `excluded`,
    which marks those that the source's options set aside.

    `answers` has `question`, `name`, `party` and `share`. `problems` notes the lines that could not be read; each is
    within a question whose `reason` says so, or else is in `ragged`.
    """

    questions: pd.DataFrame
    answers: pd.DataFrame
    problems: Problems
    ragged: list[int]


def read_source(source_id: str, sources: Sources) -> Reading:
    file = sources.open(source_id)
    if file.source.layout not in LAYOUTS:
        hint = suggest(file.source.layout, LAYOUTS) or f"Use one of hustings, {', '.join(LAYOUTS)}."
        raise InputError(f"Source {source_id}: layout {file.source.layout} is not one for US polls. {hint}")
    layout = sources.options(source_id, Layout)
    details = sources.open(layout.details.source) if layout.details else None
    key = [
        "us-polls",
        source_id,
        file.record.sha256,
        details and details.record.sha256,
        file.source.layout,
        layout,
        file.name,
    ]
    return cached(key, lambda: _read(file, details, layout))


def _read(file: SourceFile, details: SourceFile | None, layout: Layout) -> Reading:
    problems = Problems(file.name)
    if file.source.layout == "fivethirtyeight":
        table = read_table(file.path, optional=[*FEED_COLUMNS, *layout.needs], problems=problems)
        layout = feed_layout(list(table), layout, trimmed=file.own)
        if not set(layout.needs) <= set(table):
            read_table(file.path, layout.needs, problems=problems)  # raises, naming the columns
    elif details and layout.details:
        table = read_table(file.path, [layout.details.joins], layout.needs, problems=problems)
        needs = [column for column in layout.needs if column not in table]
        polls = read_table(details.path, [layout.details.key, *needs]).drop_duplicates(layout.details.key)
        polls = polls.set_index(layout.details.key)[needs].reindex(table[layout.details.joins]).fillna("")
        table = table.join(polls.set_axis(table.index))
    else:
        table = read_table(file.path, layout.needs, problems=problems)
    ragged = sorted(problems.lines)
    table = table[list(dict.fromkeys([*layout.needs, "line"]))]
    table = table.replace(layout.missing, "").replace(layout.correct)
    for rule in layout.swapped:
        pair, wrong = [answer.share for answer in layout.answers[:2]], rule.among(table)
        table.loc[wrong, pair] = table.loc[wrong, pair[::-1]].to_numpy()
    return Reading(*_questions(table, layout, problems), problems, ragged)


def _questions(table: pd.DataFrame, layout: Layout, problems: Problems) -> tuple[pd.DataFrame, pd.DataFrame]:
    number = table.groupby(layout.question or "line", sort=False).ngroup()
    reason = pd.Series("", index=table.index, dtype="str")
    for rule in reversed(layout.set_aside):
        reason = reason.mask(rule.among(table), rule.reason)
    rows = describe(table, layout, reason, problems)
    live = rows.reason == ""
    answers = _answers(table.assign(question=number)[live], layout, problems)

    faults = table.line.map(dict(reversed(problems.found)))
    fault = faults.groupby(number).first().dropna()
    questions = (
        rows.assign(line=table.line, excluded=reason != "").groupby(number).head(1).set_axis(number.drop_duplicates())
    )
    questions["rows"] = number.value_counts()
    questions.loc[fault.index, "reason"] = [unreadable(text) for text in fault]
    return questions.rename_axis("question"), answers


def _answers(table: pd.DataFrame, layout: Layout, problems: Problems) -> pd.DataFrame:
    parts = []
    for answer in layout.answers:
        written = table[answer.share]
        share = (cells.numbers(written) * layout.share_scale).round(6)
        # In a wide file a blank is a choice that was not offered; a long file would have no row for it.
        given = ~cells.blank(written) | bool(len(layout.answers) == 1)
        problems.flag(table, given & ~share.between(0, 100), answer.share, "is not a share from 0 to 100. Correct it.")
        party = cells.each(text_of(answer.party, table), vocabulary.party)
        name = cells.words(text_of(answer.name, table))
        parts.append(table[["question", "line"]].assign(name=name, party=party, share=share)[share.notna()])
    answers = pd.concat(parts).sort_values("question", kind="stable")

    # A row entered twice is one answer, but one candidate with two shares cannot be settled.
    answers = answers.drop_duplicates(["question", "name", "party", "share"])
    again = answers.duplicated(["question", "name", "party"]) & (answers.party != "NONE")
    problems.flag(answers, again, "name", "has two shares in one question. Remove one.")
    totals = answers[answers.party != "NONE"].groupby("question").agg(line=("line", "first"), total=("share", "sum"))
    wrong = ((totals.total > MAX_TOTAL) | (totals.total <= 1)) & ~totals.line.isin(problems.lines)
    for line, total in totals[wrong].itertuples(index=False):
        problems.add(line, f"the shares add up to {total:g}. Write each as a percentage, such as 44.")
    return answers.drop(columns="line").reset_index(drop=True)
