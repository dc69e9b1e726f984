"""Gradescope's entry: mark submission/ and write results/results.json."""

import json
from pathlib import Path

import archive
import work
from confine import Unprivileged
from marker import Marker, Task, load, marker, starter

RESULTS = Path("results/results.json")


def entry(judge: Marker, answers: bytes, task: Task, hidden: bool) -> dict[str, object]:
    """The visible tests speak at once. The mark, and all that ran beside a hidden test, waits."""
    report = judge.test(answers, task, hidden)
    score = task.score(report)
    scored = hidden or not task.hidden
    return {"name": f"{task.title} ({task.id}): {'all' if hidden else 'visible'} tests",
            "score": score if scored else 0, "max_score": task.automatic if scored else 0,
            "output": report,
            "status": "passed" if score >= (task.automatic if scored else 0.01) else "failed",
            "visibility": "after_published" if hidden else "visible"}


def main() -> None:
    name, tasks = load(Path("source"))
    files, remarks = work.gather(archive.listing(Path("submission")), name)
    given = work.choose(files, name, starter(Path("source")))
    by_hand = sum(task.by_hand for task in tasks)
    notes = [*remarks, *given.remarks]
    if by_hand:
        notes.append(f"Points left for a person to give: {by_hand}.")
    tests: list[dict[str, object]] = []

    def save() -> None:
        results: dict[str, object] = {"tests": tests} if tests else {"score": 0}
        RESULTS.write_text(json.dumps({**results, "output": "\n".join(notes)}))

    save()
    with marker(Path("source"), Unprivileged()) as judge:
        # No answer meets a hidden test until all that its author will see at once is written.
        for hidden in False, True:
            for task in tasks:
                if task.hidden if hidden else task.visible:
                    tests.append(entry(judge, given.answers, task, hidden))
                    save()


if __name__ == "__main__":
    main()
