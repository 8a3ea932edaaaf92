#!/usr/bin/python3
"""Usage: validate.py SCHEMA FILE.yaml...  Exits 1 at the first file that the schema refuses."""

import json
import sys
from pathlib import Path

import jsonschema
import yaml

schema = json.loads(Path(sys.argv[1]).read_text())
for name in sys.argv[2:]:
    # Editors take dates and number keys as text; going through JSON does the same here.
    document = json.loads(json.dumps(yaml.safe_load(Path(name).read_text()), default=str))
    try:
        jsonschema.validate(document, schema)
    except jsonschema.ValidationError as error:
        sys.exit(f"{name}: {error.message}")
