"""The kinds of fault that tools/bench_mutations.py seeds into good cases.

Each is written as an author or a converter would make it, in several wordings, and names the rule that
should catch it. One that does not apply to a case raises `NotApplicableError`.
"""

import copy
import random
from collections.abc import Callable
from dataclasses import dataclass, field

from authoring.language.diagnosis import DiagnosisMatcher
from authoring.language.vocabulary import load_vocabulary
from authoring.storage.rendering import render_json, render_yaml


class NotApplicableError(Exception):
    pass


@dataclass
class Mutant:
    case: dict
    policy: dict
    dice: random.Random
    retyped: list[tuple[str, str, str]] = field(default_factory=list)
    """Changes to the files' text: the file, the old text and the new."""
    twin: dict | None = None
    """A second case.yaml for the pool."""
    source_text: str | None = None

    def pick(self, options):
        options = list(options)
        if not options:
            raise NotApplicableError
        return self.dice.choice(options)

    def finding(self, *kinds):
        kinds = kinds or ("history", "exam", "test")
        plain = (one for one in self.case["findings"] if "famil" not in one["name"].lower())
        return self.pick(one for one in plain if one["kind"] in kinds)

    def needed(self):
        wanted = self.pick(self.pick(self.policy["necessary_evidence"])["any_of"])
        return next(one for one in self.case["findings"] if one["id"] == wanted)

    def say(self, kinds, *wordings, about=""):
        self.finding(*kinds.split())["result"] += " " + self.pick(wordings).format(about)

    def add(self, kind, name, result):
        self.case["findings"].append(
            {"id": "seeded", "kind": kind, "name": name, "result": result, "added": True}
        )

    def other_name(self, wanted=lambda name: not name.isupper()):
        names = load_vocabulary().index(DiagnosisMatcher).other_names(self.diagnosis)
        return self.pick(filter(wanted, names[:6]))

    @property
    def diagnosis(self):
        return self.policy["accepted_diagnoses"][0]

    @property
    def adult(self):
        number, _, unit = self.case["patient"]["age"].partition(" ")
        return unit.startswith("year") and float(number) >= 18

    def files(self):
        texts = {"case.yaml": render_yaml(self.case), "policy.json": render_json(self.policy)}
        for name, old, new in self.retyped:
            texts[name] = texts[name].replace(old, new, 1)
        return texts | ({"source.txt": self.source_text} if self.source_text else {})


MUTATIONS: dict[str, tuple[str, Callable[[Mutant], None]]] = {}


def seeds(rule):
    def register(mutate):
        MUTATIONS[mutate.__name__.replace("_", " ")] = rule, mutate
        return mutate

    return register


def _in_text(name, rule, *wordings):
    MUTATIONS[name] = rule, lambda m: m.say("history exam test", *wordings)


def _require(condition):
    if not condition:
        raise NotApplicableError


@seeds("unknown-key")
def misspelt_key(m):
    finding = m.finding()
    finding[m.pick(["reslt", "results", "Result"])] = finding.pop("result")


@seeds("missing-key")
def missing_key(m):
    del m.policy[m.pick(["closure_threshold", "accepted_treatments", "red_flags"])]


@seeds("empty-value")
def empty_criteria(m):
    m.policy[m.pick(["necessary_evidence", "accepted_diagnoses"])] = []


@seeds("invalid-value")
def threshold_as_a_percentage(m):
    m.policy["closure_threshold"] = m.pick([75, "75%", "0,75"])


@seeds("syntax")
def tab_or_curly_quote(m):
    m.retyped.append(m.pick([("case.yaml", "\n  sex:", "\n\tsex:"), ("policy.json", '"case"', "“case”")]))


@seeds("duplicate-key")
def key_given_twice(m):
    m.retyped.append(("case.yaml", "\nopening:", "\nopening: Hello.\nopening:"))


@seeds("duplicate-id")
def finding_id_used_twice(m):
    m.add("test", "Serum caeruloplasmin", "Normal.")
    m.case["findings"][-1]["id"] = m.case["findings"][0]["id"]


@seeds("unknown-finding")
def dangling_id(m):
    m.needed()["id"] += "-old"


@seeds("id-mismatch")
def policy_of_another_case(m):
    m.policy["case"] = "another-case"


@seeds("diagnosis-in-opening")
def diagnosis_in_the_opening(m):
    wording = m.pick(["I was told that it is {}.", "Could this be {}?", "My GP suspects {}."])
    m.case["opening"] += " " + wording.format(m.diagnosis)


@seeds("diagnosis-in-opening")
def abbreviation_in_the_opening(m):
    m.case["opening"] += f" The nurse wrote {m.other_name(str.isupper)} on my form."


@seeds("diagnosis-in-history")
def synonym_in_the_history(m):
    m.say("history", "They said I have {}.", "I was sent here because of {}.", about=m.other_name())


@seeds("diagnosis-in-result")
def result_states_the_diagnosis(m):
    m.say(
        "test exam", "Consistent with {}.", "Impression: {}.", "This confirms {}.", about=m.diagnosis.lower()
    )


@seeds("diagnosis-in-name")
def finding_named_after_the_diagnosis(m):
    m.add("exam", f"Signs of {m.diagnosis}", "Present.")


@seeds("treatment-as-finding")
def treatment_told(m):
    wordings = ("The patient was started on {}.", "{} was given.", "The patient then received {}.")
    m.say("exam test", *wordings, about=m.pick(m.policy["accepted_treatments"])["name"])


@seeds("outcome-as-finding")
def outcome_told(m):
    m.say(
        "history exam test",
        "The patient was discharged on day 6.",
        "The patient remained well at one year of follow-up.",
        "The patient's symptoms resolved after treatment.",
    )


@seeds("diagnosis-conflict")
def accepted_diagnosis_also_rejected(m):
    m.policy["rejected_diagnoses"] = [*m.policy.get("rejected_diagnoses", ()), m.diagnosis.lower()]


@seeds("diagnosis-conflict")
def synonym_rejected(m):
    m.policy["rejected_diagnoses"] = [*m.policy.get("rejected_diagnoses", ()), m.other_name()]


@seeds("treatment-conflict")
def accepted_treatment_forbidden(m):
    treatment = m.pick(m.policy["accepted_treatments"])
    m.policy["contraindicated_treatments"] = [
        {"name": m.pick([treatment["name"], *treatment.get("aliases", ())])}
    ]


@seeds("different-diagnoses")
def rival_diagnosis_accepted(m):
    rival = m.pick(m.policy.get("rejected_diagnoses", ()))
    m.policy["rejected_diagnoses"].remove(rival)
    m.policy["accepted_diagnoses"].append(rival)


@seeds("weak-threshold")
def threshold_too_low(m):
    m.policy["closure_threshold"] = round(1 / len(m.policy["necessary_evidence"]), 2)


@seeds("unreachable-finding")
def evidence_under_a_meaningless_name(m):
    finding = m.needed()
    finding.update(name=m.pick(["Finding 7", "Other", "Additional information"]), aliases=[])


@seeds("unreachable-flag")
def red_flag_under_a_meaningless_name(m):
    m.pick(m.policy["red_flags"]).update(name=m.pick(["Red flag 2", "Warning sign"]), aliases=[])


@seeds("ambiguous-findings")
def name_used_twice(m):
    finding = m.finding()
    m.add(finding["kind"], finding["name"].upper(), "Unchanged.")


@seeds("no-distractors")
def distractors_removed(m):
    items = m.policy["necessary_evidence"] + m.policy["red_flags"]
    named = {key for item in items for key in item.get("any_of") or item["shown_by"]}
    m.case["findings"] = [one for one in m.case["findings"] if one["id"] in named]


@seeds("no-red-flags")
def red_flags_removed(m):
    _require(m.policy["red_flags"])
    m.policy["red_flags"] = []


@seeds("sex-conflict")
def organ_of_the_other_sex(m):
    organs = {
        "male": ["The uterus is anteverted.", "There is a cyst on the left ovary."],
        "female": ["The prostate is enlarged.", "Both testes are descended."],
    }
    m.add("exam", "Pelvic organs", m.pick(organs.get(m.case["patient"]["sex"], ())))


@seeds("age-conflict")
def age_of_another_patient(m):
    _require(m.adult)
    m.case["patient"]["age"] = m.pick(["3 months", "14 months", "6 days"])
    m.case["patient"].pop("speaker", None)


@seeds("impossible-vital")
def slipped_digit_in_a_vital_sign(m):
    m.say("exam", "Heart rate 880 bpm.", "Temperature 370 °C.", "Oxygen saturation 198%.", "BP 80/130 mmHg.")


@seeds("unflagged-vital")
def danger_without_a_flag(m):
    signs = {"aturation": "Saturation 82% on air.", "pressure": "Systolic pressure 68 mmHg."}
    flags = " ".join(flag["name"] for flag in m.policy["red_flags"]).lower()
    _require(m.adult and not any(word in flags for word in ("hypo", "shock", "satur")))
    m.add("exam", "Repeat observations", m.pick(signs.values()))


_in_text(
    "name", "person-name", "Seen by Dr. Okafor.", "Mrs Lindqvist was present.", "Robert Hale confirms it."
)
_in_text("full date", "full-date", "Noted on 12 June 2018.", "Dated 06/12/2018.", "As of Jan 5, 2020.")
_in_text("record number", "record-number", "MRN 5590321.", "Hospital no. A-778120.", "Patient ID: 99213344.")
_in_text("telephone", "phone-number", "Tel. 202-555-0177.", "Call +44 7700 900123.", "(202) 555-0110.")
_in_text("e-mail", "email-address", "Contact jo@example.com.")
_in_text("address", "street-address", "Lives at 48 Mill Lane.", "From 1600 Example Avenue, Springfield.")
_in_text("untranslated", "untranslated-text", "未见明显异常。", "双肺 clear.")
_in_text("placeholder", "placeholder", "TODO: check.", "[insert value]", "Lorem ipsum dolor.")
_in_text("figure stub", "figure-stub", "It is visible (Fig. ).", "It is visible ().", "See Figure 3B.")
_in_text("mask", "masked-text", "Done at ** Hospital.", "In *** county.")


@seeds("age-over-89")
def age_over_89(m):
    m.case["patient"]["age"] = f"{m.dice.randrange(90, 104)} years"


@seeds("comment-cuts-text")
def unquoted_hash(m):
    m.add("exam", "Rib examination", "Tender over rib")
    m.retyped.append(("case.yaml", "Tender over rib\n", "Tender over rib #5\n"))


@seeds("missing-license")
def licence_dropped(m):
    _require(m.case.get("source", {}).pop("license", None))


@seeds("unsourced-finding")
def invented_finding(m):
    _require("source" in m.case)
    m.add("test", "Serum caeruloplasmin", "Normal.")
    del m.case["findings"][-1]["added"]


@seeds("number-not-in-source")
def number_changed(m):
    value = m.dice.randrange(102, 199)
    m.source_text = f"Serum caeruloplasmin was {value} mg/L."
    for finding in m.case["findings"]:
        finding.update(spans=[], added=True)
    m.case["source"] = {"dataset": "vignette", "record": "1", "license": "CC0"}
    m.add("test", "Serum caeruloplasmin", f"{m.pick([value + 1, value * 10, value / 10])} mg/L.")
    m.case["findings"][-1].update(spans=[[0, len(m.source_text)]], added=False)


@seeds("duplicate-source")
def record_used_twice(m):
    _require("source" in m.case)
    m.twin = {**m.case, "id": "twin", "opening": "Something else.", "findings": m.case["findings"][:1]}


@seeds("near-duplicate")
def case_copied_and_touched_up(m):
    m.twin = copy.deepcopy({**m.case, "id": "twin", "opening": "Doctor, " + m.case["opening"]})
    m.twin.pop("source", None)
    m.finding()["result"] = "Nothing to report."


@seeds("probe-careful")
def more_evidence_than_steps(m):
    for number in range(30):
        m.add("test", f"Allergen panel {number}", "Negative.")
        m.case["findings"][-1]["id"] = f"panel-{number}"
        m.policy["necessary_evidence"].append({"id": f"panel-{number}", "any_of": [f"panel-{number}"]})


@seeds("probe-routine")
def only_routine_evidence(m):
    stock = ("vital signs", "past medical history", "current medications", "medications", "allergies", "ecg")
    routine = [one["id"] for one in m.case["findings"] if one["name"].lower() in stock]
    _require(len(routine) > 1)
    evidence = [{"id": key, "any_of": [key]} for key in routine]
    m.policy.update(necessary_evidence=evidence, red_flags=[], closure_threshold=1)
