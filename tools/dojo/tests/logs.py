"""Read the log as make turn would."""

from dojo.loop import turn_lights
from dojo.loop.log import read_log


def letters(runs):
    return "".join(run.colour.letter for run in runs), "".join(run.edit for run in runs)


def logged():
    return letters(turn_lights.lights_since_the_last_turn(list(read_log())))
