"""Regenerate schemas/ from the models: uv run python tools/write_schemas.py"""

from pathlib import Path

from authoring.format.schemas import MODELS, schema_text
from authoring.storage.writing import write_files

if __name__ == "__main__":
    folder = Path(__file__).resolve().parents[1] / "schemas"
    write_files({folder / name: schema_text(model) for name, model in MODELS.items()})
