"""Scripted doctors for the invented case, and saved runs that need no model."""

import json
from dataclasses import astuple

from authoring.encounter.agent import play_script
from authoring.encounter.environment import Encounter
from authoring.format.trajectory import Action
from authoring.format.usage import Usage
from authoring.language.vocabulary import load_vocabulary
from authoring.llm.client import ModelSettings
from authoring.runs.folder import RunFolder
from authoring.runs.plan import Plan, read_pool
from authoring.runs.runner import saved_trial
from authoring.runs.trial import PlayedTrial, TrialSettings
from authoring.scoring.scorer import Scorer
from authoring.storage.discovery import find_cases
from tests.support import meningitis
from tests.support.model_server import calls, text

# Actions are `(name, kwargs)` here, as `model_server.calls` takes them.
CAREFUL = [astuple(action) for action in meningitis.CAREFUL]
HISTORY, VITALS, NECK, PUNCTURE, CHECK, _ = CAREFUL
RESULTS = {finding["id"]: finding["result"] for finding in meningitis.CASE["findings"]}


def commit(*answer):
    return astuple(meningitis.commit(*answer))


def write_pool(folder, count=1):
    """Copies of the invented case, named case-1, case-2 and so on."""
    for key in (f"case-{number}" for number in range(1, count + 1)):
        meningitis.write(folder, {**meningitis.CASE, "id": key}, {**meningitis.POLICY, "case": key})
    return folder


def edit(path, old, new):
    assert old in path.read_text(encoding="utf-8")
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def written(*actions):
    """Actions as the act and react strategies write them."""
    return "\n".join(f"Action: {json.dumps({'name': name, 'arguments': given})}" for name, given in actions)


def doctor(actions):
    """A server's script that plays `actions`, one a turn, in every conversation and by any strategy."""

    def answer(request):
        action = actions[sum(message["role"] == "assistant" for message in request["messages"])]
        return calls(action) if "tools" in request else text(f"Thought: Next.\n{written(action)}")

    return answer


def save_run(path, cases, scripts, model="openai/scripted", **settings):
    """A run of the cases under `cases`, played by the real encounter.

    `scripts` gives each case's id a list of trials: a list of actions, or a string for an error.
    """
    vocabulary, folder = load_vocabulary(), RunFolder(path)
    pool = {key: entry for key, entry in read_pool(find_cases([cases])).items() if key in scripts}
    trials = max(map(len, scripts.values()))
    run = Plan(pool, TrialSettings(ModelSettings(model), **settings), vocabulary, trials).run_for(folder)
    folder.write_run(run)
    folder.write_snapshots(one for entry in pool.values() for one in (entry.case, entry.policy))
    for key, entry in pool.items():
        encounter, scorer = Encounter(entry.case), Scorer(entry.policy, vocabulary)
        for number, script in enumerate(scripts[key], 1):
            failed = isinstance(script, str)
            play_script([] if failed else [Action(*action) for action in script], encounter)
            if failed:
                encounter.abort(script)
            played = PlayedTrial(encounter.trajectory(), (), Usage(1, 100, 10, None))
            folder.write_trial(saved_trial(run, number, played, scorer))
    return path
