"""The necessary evidence and the threshold, in the terms that an author thinks in."""

import copy

from authoring.format.policy import items_needed
from authoring.workspace.draft import Draft, Item, items, well_shaped
from authoring.workspace.edits import replace_reference, set_values


def item_of(draft: Draft, finding_id: str) -> int | None:
    """The evidence item that a finding meets."""
    return next((at for at, item in enumerate(draft.evidence) if finding_id in items(item, "any_of")), None)


def flags_of(draft: Draft, finding_id: str) -> list[Item]:
    return [flag for flag in draft.red_flags if finding_id in items(flag, "shown_by")]


def toggle_necessary(draft: Draft, finding_id: str) -> Draft:
    """Make a finding an evidence item of its own, or take it out of the items that it meets."""
    draft = copy.deepcopy(draft)
    if item_of(draft, finding_id) is None:
        draft.policy["necessary_evidence"] = [*draft.evidence, {"any_of": [finding_id]}]
    else:
        replace_reference(draft.policy, "necessary_evidence", "any_of", finding_id, None)
    if draft.policy.get("closure_threshold") is None:
        draft.policy["closure_threshold"] = 1.0
    return well_shaped(draft)


def toggle_critical(draft: Draft, finding_id: str) -> Draft:
    """A finding that was not necessary becomes so."""
    if item_of(draft, finding_id) is None:
        draft = toggle_necessary(draft, finding_id)
    index = item_of(draft, finding_id) or 0
    critical = not draft.evidence[index].get("critical")
    return set_values(draft, "policy", {("necessary_evidence", index, "critical"): critical})


def group_alternative(draft: Draft, index: int, finding_id: str) -> Draft:
    """Let a finding meet this evidence item, instead of any that it met before.

    An item that it alone met is folded in, with its reason and its being critical.
    """
    draft = copy.deepcopy(draft)
    item = draft.evidence[index]
    for folded in (other for other in draft.evidence if items(other, "any_of") == [finding_id]):
        item.update(
            {key: folded[key] for key in ("why", "critical") if folded.get(key) and not item.get(key)}
        )
    options = list(dict.fromkeys([*items(item, "any_of"), finding_id]))
    item["any_of"] = []  # so that the next line leaves this item alone
    replace_reference(draft.policy, "necessary_evidence", "any_of", finding_id, None)
    item["any_of"] = options
    return draft


def needed_items(draft: Draft) -> tuple[int | None, int]:
    """The threshold as (3, 4) for "3 of 4 items". The first is None while no threshold is set."""
    count, threshold = len(draft.evidence), draft.policy.get("closure_threshold")
    return (items_needed(count, threshold) if count and isinstance(threshold, int | float) else None), count


def step_threshold(draft: Draft, step: int) -> Draft:
    """Ask for one item more, or one fewer."""
    needed, count = needed_items(draft)
    if not count:
        return draft
    wanted = min(max((count if needed is None else needed) + step, 1), count)
    share = round(wanted / count, 2 if count < 50 else 4)
    return set_values(draft, "policy", {("closure_threshold",): share})


def what_may_be_skipped(draft: Draft) -> str:
    """In one sentence. An item is not skippable if it is critical, or the only way to see a red flag."""
    needed, count = needed_items(draft)
    if needed is None:
        return "Set the threshold with + and -." if count else "Tick what a careful doctor must find out."
    routes = [set(items(item, "any_of")) for item in draft.evidence]
    musts = [route for route, item in zip(routes, draft.evidence, strict=True) if item.get("critical")]
    musts += [set(items(flag, "shown_by")) for flag in draft.red_flags if items(flag, "shown_by")]
    skippable = [
        draft.names(items(item, "any_of"))
        for item, skipped in zip(draft.evidence, routes, strict=True)
        if all(must - skipped for must in musts) and sum(bool(route - skipped) for route in routes) >= needed
    ]
    spare = count - needed
    if not skippable:
        return "A doctor may skip nothing" + (
            ": each item is critical or shows a red flag." if spare else "."
        )
    if len(skippable) == 1:
        return f"A doctor may skip {skippable[0]} and still pass."
    which = "these" if len(skippable) <= spare else f"any {'one' if spare == 1 else spare} of these"
    return f"A doctor may skip {which} and still pass: {'; '.join(skippable)}."
