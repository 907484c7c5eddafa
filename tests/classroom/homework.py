"""A small homework, and a class that answers it untidily."""

import csv
from fractions import Fraction as F

import gearlab as gl

NAMES = ["Ada King", "Ben Okafor", "Cy Wu", "Dee Rao", "Eli Roth", "Zoë Brontë"]
HEAD = ["Name", "Email address", "1a", "1b", "1c", "2"]


def made(stated=12, marks=2):
    pair = gl.question(
        gl.simple_train(20, 60),
        given={"A": "600 rpm"},
        text="A motor turns a gear of {A} teeth at {A.speed}. That drives one of {B}.",
        vary={"B": range(40, 121, 20), "A.speed": range(600, 3001, 600)},
        parts=[
            gl.part("reduction", text="Find the gear ratio."),
            gl.part("speed", marks=2),
            gl.part("written", text="Why gear it down?", answer="For more torque.", marks=marks),
        ],
    )
    dozen = gl.question(ask="number", text="How many teeth are a dozen?", answer=stated)
    return gl.Quiz([pair, dozen], "Week 2")


QUIZ = made()


def right(name):
    """Return the ratio and the speed, worked from the text alone."""
    driver, speed, driven = (int(each) for each in _numbers(QUIZ.questions(name)[0].text)[:3])
    return [str(F(driven, driver)), str(F(speed * driver, driven))]


def _numbers(text):
    return [word for word in text.replace(".", " ").split() if word.isdigit()]


ROWS = [
    ["Ada King", "ada@school.example", *right("Ada King"), "More torque.", "12"],
    ["ben okafor", "ben@school.example", *right("Ben Okafor"), "more  torque", "twelve"],
    ["Cy Woo", "cy@school.example", *right("Cy Wu"), "", "12"],
    ["Dee Rao", "dee@school.example", *right("Dee Rao"), "", "12"],
    ["Dee Rao", "dee@school.example", f"1/{right('Dee Rao')[0]}", "1", "<b>=SUM($A$1)</b>", "13"],
]


def marked(folder, rows=ROWS, names=NAMES, quiz=QUIZ, **options):
    path = folder / "answers.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([HEAD, *rows])
    return quiz.mark(path, names, **options)
