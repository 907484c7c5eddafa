"""The questions of the lesson on the shape of a tooth."""

from gearlab.classroom.authoring.question import question
from gearlab.classroom.question import Question
from gearlab.model.teeth.pair import ToothPair


def tooth_shape() -> list[Question]:
    """Return the questions of "The shape of a tooth"."""
    return [
        question(
            ask="choice",
            text="Why does an involute keep the driven gear's speed steady?",
            choices=[
                "Its flanks never slide",
                "The gears move as if a tight string joined two drums",
                "Its teeth fill the gaps exactly",
            ],
            answer="The gears move as if a tight string joined two drums",
            hint="What drew both flanks at once?",
        ),
        question(
            ToothPair(20, 60, centres=40.5),
            "reduction",
            convention="driven:driver",
            text="Involute gears of 20 teeth and 60 have been pulled a little apart, but still mesh."
            " The smaller drives. What is the gear ratio now, as driven : driver?",
            hint="Did the drums change size?",
        ),
        question(
            ask="choice",
            text="A pair of gears has a contact ratio of 0.8. What happens as they turn?",
            choices=[
                "They jam",
                "They run smoothly, but slowly",
                "Each pair of teeth lets go before the next takes over",
            ],
            answer="Each pair of teeth lets go before the next takes over",
            hint="The contact ratio is the average number of gold dots.",
        ),
        question(
            ToothPair(9, 30),
            "choice",
            text="This pinion has 9 teeth, and is undercut. Which change would help to cure that?",
            choices=[
                "Shift its teeth outward",
                "Use a smaller pressure angle",
                "Make the other gear larger",
            ],
            answer="Shift its teeth outward",
            hint="The cutter must not reach so far inside the base circle.",
        ),
        question(
            ToothPair(20, 30, module=2),
            "contact_ratio",
            text="Harder, from the algebra. Gears of {A} and {B} teeth have a module of {module}, a"
            " pressure angle of {pressure_angle}, and addenda of {A.addendum}. Find the contact ratio.",
            hint="Find the approach and the recess. Then divide their sum by the base pitch.",
        ),
    ]
