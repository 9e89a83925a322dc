"""The packaged tables that describe the datasets."""

import csv
from functools import cache

from authoring.resources import packaged


@cache
def table(name: str) -> list[dict[str, str]]:
    lines = (packaged("sources") / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader((line for line in lines if line[:1] != "#"), delimiter="\t", restval=""))
