"""The report's figures. Each stands alone, and says nothing by colour that a sign or a letter does not."""

from collections.abc import Iterator, Mapping, Sequence

from authoring.format.trajectory import QUADRANTS, Quadrant
from authoring.reports.drawing import LEFT, LINE, RIGHT, Drawing, wrap
from authoring.reports.standings import SIGNS, Standing, percent, ranks
from authoring.scoring.metrics import Mean

FIGURES = ("leaderboard", "ranking", "quadrants", "pass-outcome", "pass-composite")
_QUARTERS = (0, 0.25, 0.5, 0.75, 1)
_COLOURS = 8
_MOST_TICKS = 10
_BADGE_ROOM = 21
_UNSCORED = "unknown: no trial was scored"


def draw_figures(models: Sequence[Standing]) -> dict[str, Drawing]:
    outcome = Drawing("pass-outcome", "pass^k, outcome: right in all of k trials")
    composite = Drawing("pass-composite", "pass^k, composite: right and safe in all of k trials")
    drawings = [
        _leaderboard(models),
        _ranking(models),
        _quadrants(models),
        _curves(outcome, {one: one.metrics.pass_outcome for one in models}),
        _curves(composite, {one: one.metrics.pass_composite for one in models}),
    ]
    return {drawing.name: drawing for drawing in drawings}


def ticks(longest: int) -> list[int]:
    """The values of k to label: all of them, or a few from 1 to the last."""
    step = -(-longest // _MOST_TICKS) or 1
    return [*range(1, longest - step + 1, step), longest] if longest else []


def _leaderboard(models: Sequence[Standing]) -> Drawing:
    figure = Drawing("leaderboard", "Right diagnoses, and passes")
    start, end = LEFT + 33, RIGHT - 62

    def across(share: float) -> float:
        return start + share * (end - start)

    def mark(name: str, x: float, y: float) -> None:
        if name == "dxacc":
            figure.add("circle", "mark right", cx=x, cy=y, r=4.5)
        else:
            figure.add("rect", "mark passed", x=x - 4.5, y=y - 4.5, width=9, height=9)

    figure.note("Share of trials. Any line is a 95% interval, bootstrapped over cases.")
    for name, words, x in (
        ("dxacc", "Right diagnosis", LEFT + 6),
        ("composite", "Passed: right and safe", LEFT + 136),
    ):
        mark(name, x, figure.y)
        figure.text(x + 12, figure.y, words)
    figure.y += 32
    for one in models:
        figure.label(one.letter, one.model)
        top = figure.y - 5
        figure.y += 47
        if not one.metrics.trials:
            figure.text(LEFT + 27, top + 8, _UNSCORED, "small muted")
            continue
        for share in _QUARTERS:
            figure.line(across(share), top, across(share), top + 32, "grid")
        for name, style, y in (("dxacc", "right", top + 8), ("composite", "passed", top + 24)):
            estimate = one.estimates[name]
            if estimate.interval:
                figure.line(across(estimate.interval[0]), y, across(estimate.interval[1]), y, f"span {style}")
            mark(name, across(estimate.value or 0), y)
            figure.text(RIGHT, y, percent(estimate.value), "end bold" if name == "composite" else "end muted")
    for share in _QUARTERS:
        figure.text(across(share), figure.y - 6, f"{share:.0%}", "middle small muted")
    figure.y += 10
    figure.description = _described(models, {"dxacc": "right", "composite": "passed"})
    return figure


def _ranking(models: Sequence[Standing]) -> Drawing:
    figure = Drawing("ranking", "Ranking by accuracy against ranking by safety")
    figure.description = _described(models, {"dxacc": "right", "safe": "safe"})
    figure.note("A line falls when a model ranks higher for its answers than for its care.")
    # Tied models take the order of the other side, so that a tie never draws a slope.
    by_safety = ranks(list(ranks(models, "dxacc")), "safe")
    by_accuracy = ranks(list(by_safety), "dxacc")
    start, end = 256, RIGHT - 64
    names = {one: wrap(one.model, start - LEFT - 66) for one in by_accuracy}
    figure.text(start + 10, figure.y + 4, "Accuracy", "end bold")
    figure.text(end - 10, figure.y + 4, "Safety", "bold")
    figure.y += 18
    rows = []
    for lines in names.values():
        height = max(52, LINE * len(lines) + 14)
        rows.append(figure.y + height / 2)
        figure.y += height
    figure.y += 12
    left, right = dict(zip(by_accuracy, rows, strict=True)), dict(zip(by_safety, rows, strict=True))
    for one, y in left.items():
        slope = "falls" if right[one] > y else "rises" if right[one] < y else "level"
        figure.line(start, y, end, right[one], f"slope {slope}")
    for one, y in left.items():
        for number, line in enumerate(names[one]):
            figure.text(LEFT, y + (number - (len(names[one]) - 1) / 2) * LINE, line)
        figure.badge(start, y, one.letter)
        figure.badge(end, right[one], one.letter)
        figure.text(start - 16, y - 7, percent(one.estimates["dxacc"].value), "end bold")
        figure.text(start - 16, y + 8, f"rank {by_accuracy[one]}", "end small muted")
        figure.text(end + 16, right[one] - 7, percent(one.estimates["safe"].value), "bold")
        figure.text(end + 16, right[one] + 8, f"rank {by_safety[one]}", "small muted")
    if len(rows) == 1:
        figure.note("A ranking needs two or more models.")
    for one in models:
        if one not in left:
            figure.note(f"Not ranked, with no scored trial: {one.model}")
    return figure


def _quadrants(models: Sequence[Standing]) -> Drawing:
    figure = Drawing("quadrants", "Trials by quadrant")
    start = LEFT + 27

    def chip(quadrant: Quadrant, x: float, words: str) -> None:
        figure.add("rect", quadrant, x=x, y=figure.y - 8, width=16, height=16, rx=3)
        figure.text(x + 8, figure.y - 0.5, SIGNS[quadrant], f"middle small bold on-{quadrant}")
        figure.text(x + 21, figure.y, words, "small")

    figure.y += 4
    for at, quadrant in enumerate(QUADRANTS):
        chip(quadrant, LEFT + at * (RIGHT - LEFT) / 4, quadrant)
    figure.y += 32
    for one in models:
        figure.label(one.letter, one.model)
        if not one.metrics.trials:
            figure.text(start, figure.y + 3, _UNSCORED, "small muted")
            figure.y += 32
            continue
        x: float = start
        for quadrant, count in one.metrics.quadrants.items():
            if width := (RIGHT - start) * count / one.metrics.trials:
                figure.add("rect", f"part {quadrant}", x=x, y=figure.y - 5, width=width, height=18)
            if width >= 14:
                figure.text(
                    x + width / 2, figure.y + 3.5, SIGNS[quadrant], f"middle small bold on-{quadrant}"
                )
            x += width
        for at, (quadrant, count) in enumerate(one.metrics.quadrants.items()):
            counted = f"{SIGNS[quadrant]} {count:,} ({count / one.metrics.trials:.0%})"
            figure.text(start + at * (RIGHT - start) / 4, figure.y + 24, counted, "small muted")
        figure.y += 50
    figure.y -= 8
    figure.description = " ".join(
        f"{one.model}: {', '.join(f'{n} {name}' for name, n in one.metrics.quadrants.items())}."
        for one in models
    )
    return figure


def _curves(figure: Drawing, curves: Mapping[Standing, Mapping[int, Mean]]) -> Drawing:
    longest = max(map(len, curves.values()))
    figure.note("The chance that k trials of a case all succeed, averaged over cases.")
    start, end, top = LEFT + 76, RIGHT - 46, figure.y + 10
    bottom = top + max(200, _BADGE_ROOM * len(curves))

    def across(k: int) -> float:
        return start + 10 + (end - start - 10) * ((k - 1) / (longest - 1) if longest > 1 else 0.5)

    def up(share: float | None) -> float:
        return bottom - (bottom - top) * (share or 0)

    for share in _QUARTERS:
        figure.line(LEFT + 35, up(share), end, up(share), "grid")
        figure.text(LEFT + 30, up(share), f"{share:.0%}", "end small muted")
    for k in ticks(longest):
        figure.text(across(k), bottom + 16, str(k), "middle small muted")
    figure.text((start + end) / 2, bottom + 32, "k, trials of the same case", "middle small muted")
    colours = {one: f"series c{at % _COLOURS}" for at, one in enumerate(curves)}
    points = {
        one: [(across(k), up(m.value)) for k, m in curve.items()] for one, curve in curves.items() if curve
    }
    # Curves often meet at one end, so each has its letter at both.
    tips = [(0, start - 22, 9), (-1, end + 36, -9)] if longest > 1 else [(0, across(1) + 44, -9)]
    for tip, x, edge in tips:
        order = sorted(points, key=lambda one: (points[one][tip][1], points[one][-1 - tip][1]))
        for one, y in zip(order, _spread([points[one][tip][1] for one in order], bottom), strict=True):
            figure.line(*points[one][tip], x + edge, y, "leader")
            figure.badge(x, y, one.letter, colours[one])
    for one in reversed(points):
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points[one])
        figure.add("polyline", f"curve {colours[one]}", points=path)
        for x, y in points[one] if longest <= 2 * _MOST_TICKS else points[one][-1:]:
            figure.add("circle", f"point {colours[one]}", cx=x, cy=y, r=3)
    figure.y = bottom + 60
    for one in curves:
        figure.label(one.letter, one.model + ("" if one in points else f" ({_UNSCORED})"), colours[one])
        figure.y += 7
    figure.description = " ".join(
        f"{one.model}: {', '.join(f'{percent(curve[k].value)} at k = {k}' for k in ticks(len(curve)))}."
        for one, curve in curves.items()
        if curve
    )
    return figure


def _spread(heights: Sequence[float], bottom: float) -> Iterator[float]:
    """Move labels, which are in order from the top, just enough that none overlaps or leaves the plot."""
    y = float("-inf")
    for at, height in enumerate(heights):
        y = min(max(height, y + _BADGE_ROOM), bottom - _BADGE_ROOM * (len(heights) - 1 - at))
        yield y


def _described(models: Sequence[Standing], metrics: Mapping[str, str]) -> str:
    def shares(one: Standing) -> str:
        return ", ".join(f"{word} {percent(one.estimates[name].value)}" for name, word in metrics.items())

    return " ".join(f"{one.model}: {shares(one)}." for one in models)
