"""Reads a Moodle XML file by the paths that Moodle's importer reads, and grades responses as its short answers do.

It gets JSON with the file's text and the responses to each question, and prints JSON with the questions.
"""
import json
import re
import sys
from xml.etree import ElementTree


def grade(answers, response):
    """The first answer that fits decides, and a star stands for any text."""
    for pattern, fraction in answers:
        if re.fullmatch(".*".join(map(re.escape, pattern.split("*"))), response.strip(), re.IGNORECASE):
            return fraction
    return 0


def questions(quiz, responses):
    assert quiz.tag == "quiz"
    for question in quiz.findall("question"):
        if question.get("type") == "category":
            path = re.split("(?<!/)/(?!/)", question.findtext("category/text"))
            category = [name.replace("//", "/") for name in path]
            continue
        assert question.get("type") == "shortanswer" and question.findtext("usecase") == "0"
        assert {question.find(part).get("format") for part in ("questiontext", "generalfeedback")} == {"html"}
        answers = [(answer.findtext("text"), int(answer.get("fraction"))) for answer in question.findall("answer")]
        # Moodle shows the first answer with a full grade as the right one.
        assert answers[0][1] == 100
        yield {
            "category": category,
            "name": question.findtext("name/text"),
            "text": question.findtext("questiontext/text"),
            "feedback": question.findtext("generalfeedback/text"),
            "answer": answers[0][0],
            "grades": [grade(answers, response) for response in next(responses, [])],
        }


if __name__ == "__main__":
    xml, given = json.loads(sys.stdin.buffer.read())
    print(json.dumps(list(questions(ElementTree.fromstring(xml.encode()), iter(given)))))
