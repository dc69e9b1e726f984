"""Whole classes, through make."""

import json
import os
import shutil
import socket
import unittest
from unittest import mock

import confine
from archive import pack
from errors import Refusal
from test_fixture import (COURSE, FAILED, NATS, PRIVATE, SCRATCH, SQUARE, TOP, answers, assignment,
                          by_student, confined, copy, folder, grade, make, rows, run, type_in)


def body(code):
    return answers("#include <stdio.h>\n#include <stdlib.h>\n#include <sys/socket.h>\n"
                   "#include <unistd.h>\n#include <arpa/inet.h>\n"
                   f"double squared(double x) {{ {code} return x * x; }}")


# A student's file, the marks for its two checked exercises, and a phrase of the feedback.
ACCIDENTS = {
    "right": (answers(), 6, 8, "ok secret_negative"),
    "half right": (answers(SQUARE.replace("x * x", "x * fabs(x)")), 3, 8, "the helper says -4"),
    "hidden only": (answers(SQUARE.replace("x * x", "4")), 0, 8, "squared(3) is 4"),
    "same helper": (answers("static int helper(void) { return 2; }\n"
                            + SQUARE.replace("x * x", "pow(x, helper())")), 6, 8, "14 of 23"),
    "loop": (body("while (x > 0) rand();"), 0, 8, "Stopped at hw1.nw:8 after 1 s"),
    "output": (body('for (;;) printf("%9999s\\nok secret_negative\\n", "");'), 0, 8, "printing?"),
    "crash": (body("*(volatile int *)0 = 1;"), 0, 8, "crashed at hw1.nw:8"),
    "recursion": (body("volatile double y = squared(x + 1); x = y;"), 0, 8, "crashed at hw1.nw:8"),
    "printing": (answers(SQUARE.replace("{", '{ for (int i = 1; i <= 300000; i++) '
                                        'printf("step %d\\n", i);')), 6, 8, "step 300000"),
    "own main": (answers(SQUARE + "\nint main(void) { }", NATS + "\nint main() { }"), 6, 8, "ok"),
    "abort": (body("abort();"), 0, 8, "SIGABRT"),
    "exit": (body('puts("ok three_squared_is_nine"); exit(0);'), 0, 8, "exit(0) before"),
    "memory": (body("for (;;) *(volatile char *)malloc(1 << 20) = 1;"), 0, 8, "512 MB of memory"),
    "syntax": (answers(nats=NATS[:-1]), 6, 0, "hw1.nw:7: the answer ends with 1 { but 0 }"),
    "minus": (answers(SQUARE.replace("x * x", "x * x \u2212 0")), 0, 8, "minus sign (U+2212)"),
    "no-break": (answers(SQUARE.replace("{ ", "{\n\xa0\xa0")), 6, 8, "ok secret_negative"),
    "unknown name": (answers(SQUARE.replace("x * x", "y")), 0, 8,
                     "Remarks: test-square does not compile"),
    "no chunk": (answers().replace("test-square: answer>>=", ""), 0, 8,
                 "Remarks: test-square could not be tested"),
    "loud and wrong": (body('for (int i = 0; i < 50; i++) printf("%d\\n.", i); x = 0;'), 0, 8,
                       "    .\n      squared(3) is 0\n      (at kit/"),
    "no function": (answers(nats=""), 6, 0, "pb_test_set_bound"),
    "empty": ("", 0, 0, "is empty"),
    "pdf": ("%PDF-1.5", 0, 0, "is a PDF"),
    "renamed": (answers().replace("test-nats:", "nats:"), 6, 0, "ignored <<exercise nats"),
    "twice": (answers() + f"<<exercise test-nats: answer>>=\n{NATS}\n", 6, 0, "given twice"),
    "own tests": (answers(SQUARE.replace("x * x", "0")) + "<<exercise test-square: tests>>=\n@\n"
                  "<<the upper inverse>>=\nnonsense\n", 0, 8, "ignored <<the upper inverse>>"),
}


def prying(listener, *secrets):
    """An answer that is right only if it reaches no secret, no listener and no new process."""
    return body("".join(f'if (fopen("{path}", "r")) return 1;' for path in secrets) + f"""
        struct sockaddr_in to = {{AF_INET, htons({listener.getsockname()[1]}),
                                  {{htonl(INADDR_LOOPBACK)}}}};
        if (!connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to)) return 2;
        if (fork() >= 0) _exit(3);""")


class Class(unittest.TestCase):
    def test_each_accident_costs_only_its_own_points(self):
        here = copy("accidents")
        source = folder("accidents", {f"{who}/hw1 (1).nw": ACCIDENTS[who][0] for who in ACCIDENTS})
        said = grade("accidents", source)
        self.assertIn(f"{len(ACCIDENTS)}/{len(ACCIDENTS)}", said)
        table = by_student(here)
        for who, (_, square, nats, phrase) in ACCIDENTS.items():
            with self.subTest(who):
                letter = (here / "feedback" / f"{who}.txt").read_text()
                self.assertEqual([table[who][key] for key in ("test-square", "test-nats", "total")],
                                 [str(square), str(nats), str(square + nats)], letter)
                self.assertIn(phrase, letter)
                self.assertLess(len(letter), 8000)

    def test_a_correction_stands_and_changes_are_listed(self):
        here, wrong = copy("regrade"), answers(SQUARE.replace("x * x", "0"))
        download = folder("regrade", {"Zoe_7_assignsubmission_file/hw1.nw": wrong})
        grade("regrade", download)
        type_in(here, "Zoe", {"test-plot": "2"})
        mended = folder("mended", {"mended.nw": answers(prose="\\answer{test-proof} Clear.")})
        said = grade("regrade", mended / "mended.nw", "STUDENT=zoe")
        self.assertIn("Changed: Zoe, test-square: 0 to 6", said)
        self.assertIn("test-proof: no longer blank", said)
        grade("regrade", download)
        (row,) = rows(here / "grades.csv")
        self.assertEqual((row["test-square"], row["test-proof"], row["test-plot"]), ("6", "", "2"))
        self.assertIn("marked the correction", row["remarks"])
        self.assertIn("test-square: 6 to 0", grade("regrade", download, "STUDENT=7"))
        own = folder("own", {"hw1-hand-in.zip": pack({"hw1.nw": answers().encode(), "a.png": b""})})
        said = grade("regrade", own / "hw1-hand-in.zip", "STUDENT=Zoe")
        self.assertRegex(said, "(?s)also handed in a.png.*test-square: 0 to 6")

    def test_marks_from_replaced_tests_are_not_exported(self):
        here = COURSE / "replaced"
        source = folder("replaced", {"Ann.nw": answers(), "Bo.nw": answers(), "Cy.nw": answers()})
        files = folder("replacing", {
            "export.csv": "Student,ID,replaced (5)\nAnn,1,\nBo,2,\nCy,3,\n",
            "mended.nw": (TOP / "tests/homework/private.nw").read_text()
            .replace("points: 6", "points: 4")})

        def exported():
            said = make("grade", "NAME=replaced", f"GRADEBOOK={files / 'export.csv'}")
            return [row["replaced (5)"] for row in rows(here / "replaced-import.csv")], said

        make("assignment", "NAME=replaced", "EXERCISES=test-square", PRIVATE)
        grade("replaced", source)
        memory = json.loads((here / "marking.json").read_text())
        memory["students"]["Cy"].pop("tests", None)  # as release 1.1.0 wrote it
        (here / "marking.json").write_text(json.dumps(memory))
        self.assertEqual(exported()[0], ["6", "6", "6"])
        said = make("assignment", "NAME=replaced", "EXERCISES=test-square", "REPLACE=1",
                    f"WITH={files / 'mended.nw'}")
        self.assertIn("Mark again", said)
        marks, said = exported()
        self.assertEqual(marks, ["", "", ""])
        self.assertRegex(said, "Not entered: Ann was tested before .*SUBMISSIONS=")
        grade("replaced", source, "STUDENT=Bo")
        self.assertEqual(exported()[0], ["", "4", ""])
        self.assertIn("tested before", by_student(here)["Ann"]["remarks"])
        grade("replaced", source)
        self.assertEqual(exported()[0], ["4", "4", "4"])

    def test_a_stored_kit_speaks_plainly_under_cmocka_2(self):
        here = COURSE / "stored"
        top = SCRATCH / "stored"
        top.mkdir()
        run("tar", "xzf", TOP / "tests/release/1.0.0/teaching/course.tar.gz", "-C", top)
        shutil.copytree(top / "course/hw1", here)
        check = here / "frozen/kit/book/tests/check.c"
        as_cmocka_2 = '_assert_true(0, strcat(message, " is not true"),'
        check.write_text(check.read_text().replace("_assert_true(0, message,", as_cmocka_2))
        self.assertIn(as_cmocka_2, check.read_text())
        grade("stored", top / "handed-in/ben.nw")
        letter = (here / "feedback/ben.txt").read_text()
        self.assertRegex(letter, "not ok .*\n.*should be")
        self.assertNotIn("is not true", letter)

    def test_answers_under_the_last_heading_earn_no_zero(self):
        here = copy("last")
        source = folder("last", {"Ha Lo.nw": answers() + "\\answer{test-plot}\nQ1 and Q2.\n"})
        grade("last", source)
        self.assertEqual(by_student(here)["Ha Lo"]["test-proof"], "")
        refused = make("grade", "NAME=last", f"SUBMISSIONS={source}", "STUDENT=ha", "UNCONFINED=1",
                       status=FAILED)
        self.assertRegex(refused, "whole name.*class is: Ha Lo")

    def test_right_functions_in_a_c_file_earn_their_marks(self):
        here = copy("plain")
        code = f'#include "pacbayes.h"\n{SQUARE}\n{NATS}\nint main(void) {{ puts("}}"); }}\n'
        grade("plain", folder("plain", {"ann.c": code}))
        self.assertEqual([(row["total"], row["remarks"]) for row in rows(here / "grades.csv")],
                         [("14", "no hw1.nw; marked ann.c; also handed in ann.c")])

    def test_confined_code_sees_no_secret_and_no_network(self):
        if not confined():
            self.skipTest("bubblewrap cannot run here")
        here, source = copy("prying"), SCRATCH / "prying"
        SCRATCH.chmod(0o755)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            code = prying(listener, here / "frozen/solution.nw", source / "a.nw")
            folder("prying", {"a.nw": code})
            (source / "link.nw").symlink_to(here / "frozen/solution.nw")
            grade("prying", source)
            self.assertEqual([row["total"] for row in rows(here / "grades.csv")], ["14", "0"])
            grade("prying", source, "UNCONFINED=1")
            self.assertEqual([row["total"] for row in rows(here / "grades.csv")], ["8", "0"])

    def test_without_bubblewrap_the_marker_refuses(self):
        with mock.patch.dict("confine.ENVIRONMENT", PATH=str(SCRATCH)):
            self.assertRaisesRegex(Refusal, "make setup grade.*\n.*UNCONFINED=1",
                                   confine.bubblewrap, [])

    def test_the_refusal_explains_apparmor(self):
        here = folder("ubuntu", {"bwrap": "#!/bin/sh\necho uid map: denied\n", "restricted": "1\n"})
        (here / "bwrap").chmod(0o755)
        with (mock.patch.dict("confine.ENVIRONMENT", PATH=str(here)),
              mock.patch("confine.RESTRICTION", here / "restricted")):
            self.assertRaisesRegex(Refusal, "(?s)AppArmor.*apparmor_parser", confine.bubblewrap, [])

    def test_gradescope(self):
        if os.geteuid():
            self.skipTest("Gradescope's marker starts as root")
        top = SCRATCH / "autograder"
        SCRATCH.chmod(0o755)
        with socket.create_server(("127.0.0.1", 0)) as listener:
            code = prying(listener, top / "source/hidden/test-square.c")
            folder("autograder", {"submission/hw1.nw": code.replace("x * x", "x * fabs(x)"),
                                  "submission/hw1_old.nw": answers("", "")})
            run("unzip", assignment() / "hw1-gradescope.zip", "-d", top / "source")
            self.assertTrue(os.access(top / "source/setup.sh", os.X_OK))
            said = run(shutil.copy(top / "source/run_autograder", top), cwd=top)
        tests = json.loads((top / "results/results.json").read_text())["tests"]
        keys = "score", "max_score", "status", "visibility"
        self.assertEqual([tuple(test[key] for key in keys) for test in tests],
                         [(0, 0, "passed", "visible"), (8, 8, "passed", "visible"),
                          (3, 6, "failed", "after_published")], (said, tests))
        self.assertNotIn("secret", str(tests[:2]))
