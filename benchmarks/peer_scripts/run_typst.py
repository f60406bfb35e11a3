"""Usage: run_typst.py FILE.typ DATA.csv OUT.pdf [--no-tags]"""

import sys
from pathlib import Path

import typst

source, data, out = sys.argv[1:4]
try:
    _, warnings = typst.compile_with_warnings(
        source,
        output=out,
        root="/",
        sys_inputs={"csv": str(Path(data).resolve())},
        pdf_tags="--no-tags" not in sys.argv,
    )
except typst.TypstError as error:
    sys.exit(error.diagnostic)
for warning in warnings:
    print(warning.diagnostic, file=sys.stderr)
