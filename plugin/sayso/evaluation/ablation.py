"""What the choice of evidence costs or gains the reader."""

from collections import defaultdict
from statistics import mean

from sayso.conversation.query import Query
from sayso.evaluation.cases import Case, statements_and_patterns
from sayso.evaluation.replay import records
from sayso.inference.cascade import Cascade
from sayso.inference.engine import DEFAULT, Engine
from sayso.inference.reasoners.patterns import load_patterns


def ablation(cases: list[Case]) -> dict[str, float]:
    cascade, engine = Cascade(None), Engine(DEFAULT, load_patterns(None), None)
    right = defaultdict(list)
    statements, _ = statements_and_patterns(cases)
    for case, record in records(statements):
        query = Query(case.hypothesis)
        wording = query.wording(record)
        whole = cascade.judge(wording.passage(record.index().pieces).text, wording.text)
        right["whole transcript"].append(case.accepts(whole.label))
        right["as served"].append(case.accepts(query.verdict(record, engine).label))
    return {stage: mean(outcomes) for stage, outcomes in right.items()}
