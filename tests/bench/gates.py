"""Do the text gates, which spare parsing, change any finding in real repositories? They must not."""

import argparse
import contextlib
import sys
from pathlib import Path

import repositories

from gpulint.engine.options import Options
from gpulint.model import Confidence
from gpulint.report.report import scan_report


def findings(tree, select, gated):
    options = Options([Path()], select=select, min_confidence=Confidence.LOW, gated=gated, cache=False, isolated=True)
    with contextlib.chdir(tree):
        return {
            (found.span.path, found.span.cell or 0, found.span.line, found.rule, str(found.confidence), found.message)
            for found in scan_report(options).findings
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    repositories.add_options(parser)
    parser.add_argument("--list", default="corpus.tsv", help="or gates.tsv, for twenty other repositories")
    args = parser.parse_args()
    total = differences = 0
    for repo, tree in repositories.pinned(args.list, args.clones):
        gated, full = (findings(tree, args.select and args.select.split(","), gated) for gated in (True, False))
        for finding in sorted(gated ^ full):
            print("only gated:" if finding in gated else "only in full:", repo, *finding, flush=True)
        total, differences = total + len(full), differences + len(gated ^ full)
    print(f"{differences} differences, against {total} findings of the full analysis")
    return int(differences > 0)


if __name__ == "__main__":
    sys.exit(main())
