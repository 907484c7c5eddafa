"""What the front page says of each other page."""

PUZZLES = {
    "campaign.html": (
        "The campaign",
        "Get 24 machines running, from a fairground ride to the Moon.",
    ),
    "ratchet.html": ("Ratchet", "Bring every dial to its mark, in as few turns as you can."),
    "gearbox.html": (
        "The Gearbox",
        "Five levels to judge by eye. Only one test may fail.",
    ),
    "workbench.html": ("The Workbench", "Build any train, and make it a puzzle for a friend."),
}
FURTHER = {
    "00_start.html": ("All on one page", "The three puzzles, and the contents of the course."),
    "methodology.html": ("Methodology", "What does gearlab assume, and how do real gears differ?"),
}
MACHINES = {
    "clock": "Two stages take the minute hand down to the hour hand.",
    "watch": "Large wheels drive small ones, ever faster.",
    "antikythera": "A Greek calculator, raised from a shipwreck.",
    "prius": "One engine turns the wheels and a generator.",
    "bicycle hub": "The wheel turns faster than its own sprocket.",
    "model t": "A planetary gearbox with no ring.",
    "ferguson": "One gear turns three others in three different ways.",
    "coin": "Nineteen gears in a ring. Could they turn?",
    "stepper": "It is sold as 64 to 1. Is it?",
    "bicycle": "From the pedals, along the chain, to the road.",
    "town bicycle": "A bicycle that you can work out in your head.",
    "winch": "It gives up speed to gain force.",
    "differential": "How two wheels share one engine.",
    "longcase clock": "A falling weight tells the time, and the Moon's phase.",
    "three-speed manual": "The simplest gearbox to shift.",
    "manual gearbox": "Every pair is in mesh, all the time.",
    "three-speed automatic": "Two planetary sets share one sun.",
    "eight-speed automatic": "Four planetary sets make eight gears and reverse.",
    "three-speed hub": "Shift the gears that hide inside a wheel.",
    "seven-speed hub": "Planets with three steps, and a sun for each.",
}
