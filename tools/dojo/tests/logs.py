"""Read the log as make turn would."""

from dojo.loop.turn_lights import lights_of, lights_of_a_turn, runs_of_this_turn
from dojo.team.rotation import read_rotation


def letters(runs):
    return "".join(run.colour.letter for run in runs), "".join(run.edit for run in runs)


def logged():
    rotation = read_rotation()
    return letters(lights_of(runs_of_this_turn(rotation), rotation))


def of_a_turn_that_ends(colour):
    rotation = read_rotation()
    return letters(lights_of_a_turn(runs_of_this_turn(rotation), rotation, colour))
