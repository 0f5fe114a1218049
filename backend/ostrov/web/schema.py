"""`python -m ostrov.web.schema` writes the client's types from the OpenAPI document."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from ostrov.settings import Settings
from ostrov.web.app import create_app

GENERATED = Path("src/platform/net/schema.generated.ts")


def document() -> dict[str, Any]:
    """As a server with no setting changed gives it."""
    return create_app(Settings.model_construct()).openapi()


def typescript(frontend: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "openapi.json")
        source.write_text(json.dumps(document()), encoding="utf-8")
        command = ["node", "node_modules/openapi-typescript/bin/cli.js", str(source)]
        return subprocess.run(command, cwd=frontend, check=True, stdout=subprocess.PIPE).stdout.decode()


def main(arguments: list[str]) -> None:
    """Run at the root of a checkout. With `--check`, fail if the types are stale and write nothing."""
    frontend = Path("frontend")
    target, fresh = frontend / GENERATED, typescript(frontend)
    if "--check" not in arguments:
        target.write_text(fresh, encoding="utf-8")
    elif target.read_text(encoding="utf-8") != fresh:
        sys.exit(f"{target} is stale: run `python -m ostrov.web.schema`.")


if __name__ == "__main__":
    main(sys.argv[1:])
