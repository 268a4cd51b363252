"""Writes a verdict as JUnit XML or as GitHub annotations."""

import re
from xml.etree import ElementTree

from printkit.model.problems import Problem, Where
from printkit.verify.verdict import Verdict


def junit_xml(verdict: Verdict) -> bytes:
    cases = [(run.example.block.where, run.example.title, run.problems) for run in verdict.runs]
    cases.append((Where("rules"), "The pages and the engine name the same rules", verdict.general))
    failures = str(sum(bool(problems) for _, _, problems in cases))
    root = ElementTree.Element("testsuites")
    suite = ElementTree.SubElement(
        root, "testsuite", name="printkit verify", tests=str(len(cases)), failures=failures, errors="0"
    )
    for where, title, problems in cases:
        file = _xml_safe(where.file)
        case = ElementTree.SubElement(
            suite, "testcase", classname=file, name=_xml_safe(title), file=file, line=str(where.line)
        )
        if problems:
            failure = ElementTree.SubElement(case, "failure", message=_xml_safe(problems[0].message))
            failure.text = _xml_safe("\n".join(map(str, problems)))
    return ElementTree.tostring(root, encoding="utf-8", xml_declaration=True)


def _xml_safe(text: str) -> str:
    return re.sub("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]", "\ufffd", text)


def github_annotation(problem: Problem) -> str:
    def escaped(text: str) -> str:
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

    file = escaped(problem.where.file.replace("\\", "/")).replace(":", "%3A").replace(",", "%2C")
    return (
        f"::{'warning' if problem.warning else 'error'} file={file},line={problem.where.line}::{escaped(problem.text)}"
    )
