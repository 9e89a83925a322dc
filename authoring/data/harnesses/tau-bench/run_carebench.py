"""Runs these cases through tau-bench's own `run`, with its agents, checkpoints and pass^k."""

import argparse
import importlib

from carebench_domain import CareBenchEnv
from tau_bench.types import RunConfig


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, argument_default=argparse.SUPPRESS)
    parser.add_argument("--model", required=True)
    parser.add_argument("--model-provider", required=True)
    parser.add_argument("--agent-strategy", choices=["tool-calling", "act", "react", "few-shot"])
    parser.add_argument("--temperature", type=float)
    parser.add_argument("--task-ids", type=int, nargs="+", help="Positions among the cases, in order of id.")
    for flag in ("--num-trials", "--max-concurrency", "--start-index", "--end-index", "--seed", "--shuffle"):
        parser.add_argument(flag, type=int)
    parser.add_argument("--log-dir")
    parser.add_argument("--few-shot-displays-path")
    options = vars(parser.parse_args())

    # tau-bench has no registry of domains: `run` accepts two names, and looks them up through `get_env`.
    runner = importlib.import_module("tau_bench.run")
    vars(runner)["get_env"] = lambda name, task_index=None, **unused: CareBenchEnv(task_index)
    runner.run(RunConfig(user_model="scripted", user_model_provider=options["model_provider"], **options))


if __name__ == "__main__":
    main()
