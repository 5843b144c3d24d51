"""What the scripted model of RoutineTemplatesTest runs in the sandbox, where a real one would write its own."""
import csv
import json
import os
import shutil
from datetime import date, datetime
from pathlib import Path


def cleaned(row):
    """The row in its normal form, or None if it is bad."""
    try:
        number, name, day, amount = (cell.strip() for cell in row)
        day = datetime.strptime(day, "%d/%m/%Y" if "/" in day else "%Y-%m-%d").date().isoformat()
        return (int(number), name, day, amount if float(amount) >= 0 else "") if name else None
    except ValueError:
        return None


totals = {"files_processed": 0, "files_quarantined": 0, "total_rows_cleaned": 0}
report = ["| File | Rows before | Rows after |", "|---|---|---|"]
all_rows = untouched = 0
os.makedirs("processed/originals", exist_ok=True)
for source in sorted(Path("inbox").glob("*.csv")):
    header, *rows = csv.reader(source.read_text(encoding="utf-8-sig").splitlines())
    good = [row for row in map(cleaned, rows) if row]
    kept = list(dict.fromkeys(good)) if 2 * len(good) >= len(rows) else []
    all_rows += len(rows)
    untouched += len({tuple(map(str, row)) for row in kept} & set(map(tuple, rows)))
    if kept:
        with open(f"processed/{source.name}", "w", newline="") as result:
            csv.writer(result).writerows([header, *kept])
    shutil.move(source, f"{'processed/originals' if kept else 'quarantine'}/{source.name}")
    totals["files_processed" if kept else "files_quarantined"] += 1
    totals["total_rows_cleaned"] += len(kept)
    report.append(f"| {source.name} | {len(rows)} | {len(kept)} |")
totals["quality_score"] = round(100 * untouched / all_rows)
Path(f"reports/{date.today()}.md").write_text("\n".join(report) + f"\n\nQuality score: {totals['quality_score']}\n")
print(json.dumps(totals))
