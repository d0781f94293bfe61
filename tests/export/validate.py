"""Usage: validate.py SCHEMA FILE...

Prints a line for each place where a file breaks the schema: FILE#/PATH: MESSAGE.
"""

import json
import sys
from pathlib import Path

from jsonschema import Draft7Validator


def main(schema_file, *files):
    schema = json.loads(schema_file.read_bytes())
    Draft7Validator.check_schema(schema)
    validator = Draft7Validator(schema)
    for file in files:
        for error in validator.iter_errors(json.loads(file.read_bytes())):
            place = "/".join(map(str, error.absolute_path))
            print(f"{file.name}#/{place}: {error.message}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
